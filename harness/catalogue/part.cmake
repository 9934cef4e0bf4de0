target_sources(offcheck-harness PRIVATE catalogue/catalogue.cpp catalogue/coverage.cpp)
include(matrix/part.cmake)
