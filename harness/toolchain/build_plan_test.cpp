#include "toolchain/build_plan.h"

#include "base/error.h"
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

Configuration with_steps() {
  Configuration configuration = example();
  configuration.compilers["fortran"].steps = {
      {shell_split("{compile} -c {source} -o {temporary}.bc"),
       shell_split("/bin/cp --from={temporary}.bc {object}")},
      {"-host"}};
  return configuration;
}

Words plan(std::string_view arguments, const Configuration& configuration = example()) {
  Words lines;
  for (const Words& command :
       plan_build(configuration, {shell_split(arguments), "5.2", "c++", "/t"}))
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

TEST(BuildPlan, StepsMakeAnObjectForTheLink) {
  EXPECT_EQ(
      plan("a.f90 -DX -ldl -o a", with_steps()),
      (Words{"fc -O2 -v52 -DX -O0 -c a.f90 -o /t/part0.bc", "/bin/cp --from=/t/part0.bc /t/part0.o",
             "fc -O2 -v52 /t/part0.o -DX -ldl -o a -fuse-ld=lld -O0 -lm"}));
}

TEST(BuildPlan, StepsNameAnObjectAsACompilerWould) {
  EXPECT_EQ(plan("-c in/a.f90 b.c", with_steps()),
            (Words{"fc -O2 -v52 -O0 -c in/a.f90 -o /t/part0.bc", "/bin/cp --from=/t/part0.bc a.o",
                   "cc -O2 -v52 -c b.c -O0"}));
  EXPECT_EQ(plan("-c a.f90 -o x.o", with_steps()).back(), "/bin/cp --from=/t/part0.bc x.o");
  EXPECT_THROW(plan("-c a.f90 b.f90 -o x.o", with_steps()), Error);
  EXPECT_THROW(plan("-S a.f90", with_steps()), Error);
}

TEST(BuildPlan, PreprocessingNeedsNoSteps) {
  EXPECT_EQ(plan("-E a.f90", with_steps()), Words{"fc -O2 -host -v52 -E a.f90 -O0"});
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
