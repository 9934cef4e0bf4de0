#include "pack/relocation.h"

#include <gmock/gmock.h>

namespace offcheck {
namespace {

using namespace std::string_literals;

TEST(Relocation, MovesWholeNamesOnly) {
  const Relocation relocation({"/tmp/t1___", "/src/suite"}, {"/scratch/t2", "/far/s"});
  EXPECT_EQ(relocation.to_here("-I/src/suite/a /src/suite /src/suite2 /tmp/t1___/work"),
            "-I/far/s/a /far/s /src/suite2 /scratch/t2/work");
  EXPECT_EQ(relocation.to_built("/far/s/a /far/side /scratch/t2/work"),
            "/src/suite/a /far/side /tmp/t1___/work");
}

TEST(Relocation, OnePlaceMayLieInsideAnother) {
  const Relocation relocation({"/tmp/t1___", "/tmp"}, {"/tmp/t2", "/tmp/pack/s"});
  EXPECT_EQ(relocation.to_here("/tmp/a.c /tmp/t1___/a /tmp/t2/a /tmp/pack/s/a.c"),
            "/tmp/pack/s/a.c /tmp/t2/a /tmp/t2/a /tmp/pack/s/a.c");
  EXPECT_EQ(relocation.to_built("/tmp/pack/s/a.c /tmp/t2/a"), "/tmp/a.c /tmp/t1___/a");
}

TEST(Relocation, NothingMovesInABinaryFile) {
  const Relocation relocation({"/tmp/t1___", "/src"}, {"/tmp/t2", "/far/away"});
  const std::string built = "\0/tmp/t1___/a.so\0/src/a.c\0"s;
  const std::string here = "\0/tmp/t2////a.so\0/src/a.c\0"s;
  EXPECT_EQ(relocation.file_for_here(built), here);
  EXPECT_EQ(relocation.to_built(here), built);
  EXPECT_EQ(relocation.file_for_here("/tmp/t1___/a /src/a.c\n"), "/tmp/t2/a /far/away/a.c\n");
}

TEST(Relocation, ALongerFolderFitsOnlyWhereItIsNotNamed) {
  const Relocation relocation({"/tmp/t1", "/src"}, {"/tmp/longer", "/src"});
  EXPECT_EQ(relocation.file_for_here("\0/tmp/t1/a.so"s), std::nullopt);
  EXPECT_EQ(relocation.file_for_here("\0/src/a.c"s), "\0/src/a.c"s);
}

} // namespace
} // namespace offcheck
