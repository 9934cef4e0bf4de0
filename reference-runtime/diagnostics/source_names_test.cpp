#include "diagnostics/source_names.h"

#include <gtest/gtest.h>

namespace offcheck {
namespace {

std::string location(const char* source) {
  const abi::Ident ident{0, 2, {}, source};
  return describe_location(&ident);
}

TEST(SourceNames, ALocationIsFileLineAndColumn) {
  EXPECT_EQ(location(";src/a.c;main;12;3;;"), "src/a.c:12:3");
  EXPECT_EQ(location(";odd;dir/a.c;main;12;3;;"), "odd;dir/a.c:12:3");
}

TEST(SourceNames, AnUnknownOrMalformedLocationSaysNothing) {
  EXPECT_EQ(describe_location(nullptr), "");
  EXPECT_EQ(location(nullptr), "");
  for (const char* source : {";unknown;unknown;0;0;;", "", ";", ";;", ";;;", ";a.c;1;;", "a.c:1"})
    EXPECT_EQ(location(source), "") << source;
}

TEST(SourceNames, AVariableIsNamedAsEachCompilerWritesIt) {
  for (const char* name : {";s.a;t.c;3;7;;", ";s.a;/src/t.c;3;7;;", "s.a"})
    EXPECT_EQ(describe_storage(name, 0x1f00, 32), "'s.a' (32 bytes at 0x1f00)") << name;
  for (const char* name : {";/src/t.f90;s%a;3;7;;", ";t.F90;s%a;3;7;;"})
    EXPECT_EQ(describe_storage(name, 0x1f00, 32), "'s%a' (32 bytes at 0x1f00)") << name;
}

TEST(SourceNames, ADivisionInASectionIsNotTakenForAPath) {
  EXPECT_EQ(describe_storage(";a[0:n / 2];t.c;3;7;;", 0x10, 8), "'a[0:n / 2]' (8 bytes at 0x10)");
}

TEST(SourceNames, AnUnnamedVariableIsGivenByItsExtent) {
  EXPECT_EQ(describe_storage(nullptr, 0x1f00, 32), "32 bytes at 0x1f00");
  EXPECT_EQ(describe_storage(";unknown;unknown;0;0;;", 0x1f00, 32), "32 bytes at 0x1f00");
}

} // namespace
} // namespace offcheck
