target_sources(offcheck-harness PRIVATE blame/inquiry.cpp blame/rules.cpp
  report/blame_report.cpp)
if(OFFCHECK_BUILD_TESTS)
  target_sources(harness_test PRIVATE blame/rules_test.cpp)
endif()
