cmake_minimum_required(VERSION 3.25)
project(Warpwave VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/Warpwave.cmake)

add_subdirectory(mlir-dialects)
add_subdirectory(plugins)
add_subdirectory(device-libs)
add_subdirectory(runtime-shim)
add_subdirectory(simulator)
add_subdirectory(tools)

# Built on request, as the targets `test-programs` and `benchmarks`.
add_subdirectory(llvm-lit-tests EXCLUDE_FROM_ALL)
add_subdirectory(benchmarks EXCLUDE_FROM_ALL)

include(cmake/Packaging.cmake)
