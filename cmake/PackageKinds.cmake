# CPack reads this once for each kind of package.

# A prefix of its own, as its nvcc and libcuda must not replace NVIDIA's.
if(CPACK_GENERATOR STREQUAL DEB)
  set(CPACK_PACKAGING_INSTALL_PREFIX /opt/warpwave)
endif()
