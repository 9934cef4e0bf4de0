#pragma once

#include "catalogue/catalogue.h"

namespace offcheck {

// A test in C speaks for C++ too, so the two count as one.
struct LanguageGroup {
  std::string title;
  Words languages;
};
const std::vector<LanguageGroup>& language_groups();

struct Tally {
  size_t tested = 0;
  size_t never_passed = 0; // Of those: the ones whose every test is marked so.
  size_t untestable = 0;
  Words untested;
};

// Over the requirements of a version and a group. An empty version means those outside OpenMP. A
// test counts only for the versions that it belongs to.
Tally count_coverage(const Catalogue& catalogue, const std::vector<Claim>& claims,
                     const std::string& version, const LanguageGroup& group);
// Over all requirements, for a test in any language.
Tally count_coverage(const Catalogue& catalogue, const std::vector<Claim>& claims);

// Where the tests and the catalogue disagree, one fault a line. `claims` are the whole suite's.
Words lint_claims(const Catalogue& catalogue, const std::vector<Claim>& claims);

std::string coverage_report(const Catalogue& catalogue, const std::vector<Claim>& claims);

} // namespace offcheck
