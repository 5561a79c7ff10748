add_executable(warpwave-opt Assembly.cpp WarpwaveOpt.cpp)
warpwave_use_ptx_headers(warpwave-opt)
target_link_libraries(warpwave-opt PRIVATE WarpwavePTX)
set_target_properties(warpwave-opt PROPERTIES
  INSTALL_RPATH $ORIGIN/../lib64/warpwave)
warpwave_install_target(warpwave-opt bin)
