# ROCM_PATH wins over the system's headers, whether it has hsa.h or hsa/hsa.h. Where it has both,
# the first is only a wrapper that warns.
file(REMOVE_RECURSE ${FOLDER})
set(CMAKE_SYSTEM_PREFIX_PATH /usr)
set(ENV{ROCM_PATH} ${FOLDER})
foreach(layout include include/hsa)
  file(WRITE ${FOLDER}/${layout}/hsa_ext_amd.h "")
  unset(OFFCHECK_HSA_HEADERS CACHE)
  include(${CMAKE_CURRENT_LIST_DIR}/find_headers.cmake)
  if(NOT OFFCHECK_HSA_HEADERS STREQUAL "${FOLDER}/${layout}")
    message(FATAL_ERROR "expected ${FOLDER}/${layout}, but found ${OFFCHECK_HSA_HEADERS}")
  endif()
endforeach()
