#include "toolchain/build_plan.h"

#include "toolchain/compiler_arguments.h"

#include <gmock/gmock.h>

namespace offcheck {
namespace {

Configuration example() {
  Configuration configuration;
  for (auto [language, path] : {std::pair{"c", "cc"}, {"c++", "cxx"}, {"fortran", "fc"}}) {
    configuration.compilers[language].path = path;
    configuration.compilers[language].flags = {{"-O2"}, {"-fuse-ld=lld"}};
  }
  configuration.default_openmp = "5.2";
  configuration.openmp_flags = {{"4.5", {"-v45"}}, {"5.2", {"-v52"}}, {"6.0", {"-v60"}}};
  configuration.user_flags = {"-O0", "-lm"};
  return configuration;
}

Words plan(std::string_view arguments) {
  Words lines;
  for (const Words& command : plan_build(example(), {shell_split(arguments), "5.2", "c++", "/t"}))
    lines.push_back(shell_join(command));
  return lines;
}

TEST(BuildPlan, TheUsersFlagsComeLast) {
  EXPECT_EQ(plan("a.c -o a"), Words{"cc -O2 -v52 a.c -o a -fuse-ld=lld -O0 -lm"});
}

TEST(BuildPlan, LinkFlagsAreLeftOutOfACompile) {
  EXPECT_EQ(plan("-c a.F90 -o a.o"), Words{"fc -O2 -v52 -c a.F90 -o a.o -O0"});
}

TEST(BuildPlan, AnOptionsValueIsNoSource) {
  EXPECT_EQ(plan("a.o -include b.f90 -o a.c"),
            Words{"cxx -O2 -v52 a.o -include b.f90 -o a.c -fuse-ld=lld -O0 -lm"});
}

TEST(BuildPlan, AnotherLanguageIsCompiledApart) {
  EXPECT_EQ(plan("a.f90 b.c -DX -ldl -o a"),
            (Words{"cc -O2 -v52 -DX b.c -c -o /t/part0.o -O0",
                   "fc -O2 -v52 a.f90 /t/part0.o -DX -ldl -o a -fuse-ld=lld -O0 -lm"}));
}

TEST(OpenmpVersion, IsTheLaterOfTheTestsAndTheDefault) {
  EXPECT_EQ(openmp_version_for(example(), ""), "5.2");
  EXPECT_EQ(openmp_version_for(example(), "4.5"), "5.2");
  EXPECT_EQ(openmp_version_for(example(), "6.0"), "6.0");
  EXPECT_EQ(openmp_version_for(example(), "6.1"), "");
}

TEST(CompilerArguments, AnchorsOnlyPathsThatExist) {
  EXPECT_EQ(CompilerArguments(shell_split("-Iinclude -L lib -Dinclude -Inone -I/etc"))
                .anchored_at("/usr"),
            shell_split("-I/usr/include -L /usr/lib -Dinclude -Inone -I/etc"));
}

} // namespace
} // namespace offcheck
