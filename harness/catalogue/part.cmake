target_sources(offcheck-harness PRIVATE catalogue/catalogue.cpp catalogue/coverage.cpp)
