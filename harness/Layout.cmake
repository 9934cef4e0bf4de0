# Puts the data and the tools that the command uses where it looks for them.

function(offcheck_link target link)
  cmake_path(GET link PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  file(CREATE_LINK ${target} ${link} SYMBOLIC)
endfunction()

offcheck_link(${CMAKE_CURRENT_SOURCE_DIR}/toolchains ${OFFCHECK_SHARE_DIR}/toolchains)
offcheck_link(${CMAKE_CURRENT_SOURCE_DIR}/lit ${OFFCHECK_SHARE_DIR}/lit)
offcheck_link(${PROJECT_SOURCE_DIR}/device-rtl/include ${OFFCHECK_SHARE_DIR}/include)
offcheck_link(${PROJECT_SOURCE_DIR}/bench ${OFFCHECK_SHARE_DIR}/bench)
offcheck_link(${PROJECT_SOURCE_DIR}/suites ${OFFCHECK_SHARE_DIR}/suites)
offcheck_link(${PROJECT_SOURCE_DIR}/results-schema ${OFFCHECK_SHARE_DIR}/schemas)

# This folder goes on the tests' PATH. LLVM's own would also change which linker a compiler finds.
set(OFFCHECK_TOOLS_DIR ${PROJECT_BINARY_DIR}/libexec/offcheck/tools)
foreach(tool lit FileCheck not count split-file)
  string(TOUPPER OFFCHECK_${tool} variable)
  string(REPLACE - _ variable ${variable})
  find_program(${variable} NAMES ${tool}-22 ${tool} HINTS /usr/lib/llvm-22/bin REQUIRED)
  offcheck_link(${${variable}} ${OFFCHECK_TOOLS_DIR}/${tool})
endforeach()

# What toolchains/llvm-19.toml builds against. A link dangles until its package is installed.
foreach(header omp.h ompx.h omp-tools.h ompt.h)
  offcheck_link(/usr/lib/llvm-22/lib/clang/22/include/${header}
    ${OFFCHECK_LIB_DIR}/llvm-19/include/${header})
endforeach()
offcheck_link(/usr/lib/llvm-19/lib/libomp.so.5 ${OFFCHECK_LIB_DIR}/llvm-19/lib/libomp.so)
# Ours has the same name and also the newer routines. Which one serves is settled at run time.
offcheck_link(../../libomptarget.so.19.1 ${OFFCHECK_LIB_DIR}/llvm-19/lib/libomptarget.so)
