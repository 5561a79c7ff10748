warpwave_add_benchmark(shim-benchmark Overhead.cpp)
target_include_directories(shim-benchmark SYSTEM PRIVATE
  ${WARPWAVE_SOURCE_DIR}/device-libs/include)
target_link_libraries(shim-benchmark PRIVATE cudart_static cuda)
