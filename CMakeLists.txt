cmake_minimum_required(VERSION 3.25)
project(Warpwave VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/Warpwave.cmake)

add_subdirectory(mlir-dialects)
add_subdirectory(plugins)
add_subdirectory(device-libs)
add_subdirectory(runtime-shim)
add_subdirectory(simulator)
add_subdirectory(tools)

option(WARPWAVE_BUILD_TESTS "Build the programs that the tests need" ON)
if(WARPWAVE_BUILD_TESTS)
  add_subdirectory(llvm-lit-tests)
endif()

# Benchmarks are built on request: `ninja benchmarks`.
add_subdirectory(benchmarks EXCLUDE_FROM_ALL)

include(cmake/Packaging.cmake)
