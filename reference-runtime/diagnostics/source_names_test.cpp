#include "diagnostics/source_names.h"

#include "diagnostics/error.h"

#include <gtest/gtest.h>

namespace offcheck {
namespace {

std::string location(const char* source) {
  const abi::Ident ident{0, 2, {}, source};
  return describe_location(&ident);
}

TEST(SourceNames, FlangsNotationForAPlaceIsNoName) {
  EXPECT_EQ(describe_storage("loc(fused<#fir<x>>[\"a.inc\":6:2, \"a.f90\":4:1])", 0x10, 4),
            "4 bytes at 0x10");
}

TEST(SourceNames, ALocationIsFileLineAndColumn) {
  EXPECT_EQ(location(";src/a.c;main;12;3;;"), "src/a.c:12:3");
  EXPECT_EQ(location(";odd;dir/a.c;main;12;3;;"), "odd;dir/a.c:12:3");
  EXPECT_EQ(location(";a.c;main;12;0;;"), "a.c:12");
  EXPECT_EQ(location(";FIRModule;_QQmain;26;9;;"), "line 26");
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

TEST(SourceNames, ADeclarationIsFileAndLine) {
  EXPECT_EQ(describe_declaration(";p[0:4];src/t.c;3;7;;"), "src/t.c:3");
  EXPECT_EQ(describe_declaration(";/src/t.f90;a;4;12;;"), "/src/t.f90:4");
  EXPECT_EQ(describe_declaration(nullptr), "");
  for (const char* name : {"global", ";unknown;unknown;0;0;;", ";a;t.c;x;7;;"})
    EXPECT_EQ(describe_declaration(name), "") << name;
}

TEST(SourceNames, AKernelIsItsFunctionAndLineBesideItsSymbol) {
  for (const auto& [symbol, text] : std::initializer_list<std::pair<std::string, std::string>>{
           {"__omp_offloading_fe00_a7_main_l7", "main, line 7"},
           {"__omp_offloading_fe00_a7_main_l7_1", "main, line 7"},
           {"__omp_offloading_fe00_a7_f_l3_l12_debug__", "f_l3, line 12"},
           {"__omp_offloading_fe00_a7_f_l9", "f, line 9"},
           {"__omp_offloading_fe00_a7__ZN1n4f_l3IiEEvPT__l4", "void n::f_l3<int>(int*), line 4"},
           {"__omp_offloading_fe00_a7__QQmain_l13", "the main program, line 13"},
           {"__omp_offloading_fe00_a7__QMgridFstepPinner_l5", "grid::step::inner, line 5"},
           {"__omp_offloading_fe00_a7__QFPinner_l5", "inner, line 5"},
           {"_Z5scalePii", "scale(int*, int)"},
           {"main._omp_fn.0", "main"},
           {"_Z4stepv._omp_fn.12", "step()"},
           {"__grid_MOD_step._omp_fn.1", "grid::step"},
           {"MAIN__._omp_fn.0", "the main program"}})
    EXPECT_EQ(describe_kernel(symbol), format("%s [%s]", text.c_str(), symbol.c_str()));
}

TEST(SourceNames, OutlinedCodeIsARegionOfItsFunction) {
  for (const char* symbol : {"__omp_offloading_1_2_step_l3_debug___omp_outlined", "step._omp_fn.1",
                             "step.omp_outlined_debug__", "_QPstep..omp_par"})
    EXPECT_EQ(describe_function(symbol), "a region of step") << symbol;
  EXPECT_EQ(describe_function("_Z4stepv"), "step()");
  EXPECT_EQ(describe_function(""), "an unknown function");
}

TEST(SourceNames, ASymbolThatSaysNoMoreStandsAlone) {
  for (const char* symbol : {"", "f", "_Z", "_Znonsense", "_Q", "_QQcl", "__omp_offloading_",
                             "__omp_offloading_1_2_f_l", "__omp_offloading_1_2_f_last"})
    EXPECT_EQ(describe_kernel(symbol), symbol);
}

} // namespace
} // namespace offcheck
