# Programs that drive the simulator through HSA alone, with no HIP to start.

add_library(WarpwaveHsaClient STATIC Inputs/HsaClient.cpp)
target_include_directories(WarpwaveHsaClient PUBLIC Inputs)
target_compile_options(WarpwaveHsaClient PUBLIC
  "SHELL:-idirafter ${WARPWAVE_HIP_ROOT}/include")
target_link_libraries(WarpwaveHsaClient PUBLIC WarpwaveSimulator)

warpwave_add_test_program(hsa-run Inputs/HsaRun.cpp)
target_link_libraries(hsa-run PRIVATE WarpwaveHsaClient ${CMAKE_DL_LIBS})

warpwave_add_test_program(hsa-api Inputs/HsaApi.cpp)
target_link_libraries(hsa-api PRIVATE WarpwaveHsaClient Threads::Threads)

warpwave_add_test_program(list-unsimulated Inputs/ListUnsimulated.cpp)
target_link_libraries(list-unsimulated PRIVATE WarpwaveSimulatorCore)

# Tells stock Clang where the parts of ROCm are.
file(CONFIGURE OUTPUT ${WARPWAVE_TOOLKIT_DIR}/test-programs/rocm.cfg CONTENT [[
"--rocm-device-lib-path=${WARPWAVE_DEVICE_LIBS_DIR}"
"-L${WARPWAVE_HIP_ROOT}/lib" "-Wl,-rpath,${WARPWAVE_HIP_ROOT}/lib"
]])
