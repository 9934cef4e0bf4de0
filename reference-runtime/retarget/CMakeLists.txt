# `-B` with this folder makes clang run the retargeting tool in place of a GPU's linker.
set(folder ${OFFCHECK_LIB_DIR}/virtual)
file(MAKE_DIRECTORY ${folder})
foreach(linker ld.lld clang-nvlink-wrapper)
  file(CREATE_LINK retarget ${folder}/${linker} SYMBOLIC)
endforeach()

set(support_objects "")
foreach(part amd checks hooks math nvidia)
  list(APPEND support_objects ${CMAKE_CURRENT_BINARY_DIR}/support/${part}.bc)
  offcheck_compile_bitcode(${CMAKE_CURRENT_BINARY_DIR}/support/${part}.bc support/${part}.cpp
    -fPIC -march=x86-64-v2 -fno-math-errno -ftls-model=local-dynamic)
endforeach()
add_custom_command(OUTPUT ${folder}/support.bc DEPENDS ${support_objects} VERBATIM
  COMMAND ${OFFCHECK_LLVM_ROOT}/bin/llvm-link ${support_objects} -o ${folder}/support.bc)
add_custom_target(offcheck-virtual-support DEPENDS ${folder}/support.bc)

find_library(OFFCHECK_LIBM libm.so.6 REQUIRED)
find_library(OFFCHECK_LIBGCC libgcc_s.so.1 REQUIRED)

add_executable(offcheck-retarget access_checks.cpp checks.cpp heap.cpp kernels.cpp link_support.cpp
  llvm_passes.cpp main.cpp move_to_cpu.cpp program.cpp scheduling_points.cpp shared_memory.cpp
  value_flows.cpp value_shadows.cpp variables.cpp)
set_target_properties(offcheck-retarget PROPERTIES
  OUTPUT_NAME retarget RUNTIME_OUTPUT_DIRECTORY ${folder})
target_include_directories(offcheck-retarget PRIVATE ..)
target_include_directories(offcheck-retarget SYSTEM PRIVATE ${OFFCHECK_LLVM_HEADERS})
target_compile_definitions(offcheck-retarget PRIVATE OFFCHECK_LIBM="${OFFCHECK_LIBM}"
  OFFCHECK_LIBGCC="${OFFCHECK_LIBGCC}" OFFCHECK_LLVM_TOOLS="${OFFCHECK_LLVM_ROOT}/bin")
# Its time goes in LLVM's code, and LLVM's headers are slow to optimise.
target_compile_options(offcheck-retarget PRIVATE -O1)
target_precompile_headers(offcheck-retarget PRIVATE
  <llvm/IR/IRBuilder.h> <llvm/IR/Module.h> <llvm/Target/TargetMachine.h> <map> <set>)
target_link_libraries(offcheck-retarget PRIVATE ${OFFCHECK_LIBLLVM})
add_dependencies(offcheck-retarget offcheck-virtual-support)
