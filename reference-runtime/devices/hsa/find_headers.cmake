# Finds the folder of hsa.h itself, which is include/hsa or, in older releases of ROCm, include.
find_path(OFFCHECK_HSA_HEADERS hsa_ext_amd.h HINTS ENV ROCM_PATH PATHS /opt/rocm
  PATH_SUFFIXES include/hsa include hsa)
