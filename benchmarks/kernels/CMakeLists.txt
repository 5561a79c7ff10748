warpwave_add_benchmark(kernel-benchmark Compare.cpp Programs.cpp)
target_link_libraries(kernel-benchmark PRIVATE WarpwaveLLVM)
target_compile_definitions(kernel-benchmark PRIVATE
  SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
  OUTPUT_DIR="${CMAKE_CURRENT_BINARY_DIR}"
  DOWNLOADS_DIR="${WARPWAVE_DOWNLOADS}"
  DEVICE_LIBS_DIR="${WARPWAVE_DEVICE_LIBS_DIR}"
  HIP_DIR="${WARPWAVE_HIP_ROOT}"
  LLVM_DIR="${WARPWAVE_LLVM_ROOT}")
