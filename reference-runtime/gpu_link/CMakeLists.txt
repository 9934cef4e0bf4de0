# `-B` with this folder makes clang run this tool in place of a real GPU's linker.
set(folder ${OFFCHECK_LIB_DIR}/gpu)
file(MAKE_DIRECTORY ${folder})
foreach(linker ld.lld clang-nvlink-wrapper)
  file(CREATE_LINK gpu-link ${folder}/${linker} SYMBOLIC)
endforeach()

add_executable(offcheck-gpu-link finish.cpp main.cpp vendor_math.cpp)
set_target_properties(offcheck-gpu-link PROPERTIES
  OUTPUT_NAME gpu-link RUNTIME_OUTPUT_DIRECTORY ${folder})
target_include_directories(offcheck-gpu-link PRIVATE ..)
target_include_directories(offcheck-gpu-link SYSTEM PRIVATE ${OFFCHECK_LLVM_HEADERS})
target_compile_definitions(offcheck-gpu-link PRIVATE
  OFFCHECK_LLVM_TOOLS="${OFFCHECK_LLVM_ROOT}/bin")
# Its time goes in LLVM's code, and LLVM's headers are slow to optimise.
target_compile_options(offcheck-gpu-link PRIVATE -O0)
target_link_libraries(offcheck-gpu-link PRIVATE ${OFFCHECK_LIBLLVM})
