warpwave_add_benchmark(compile-time-benchmark CompileTime.cpp)
target_link_libraries(compile-time-benchmark PRIVATE WarpwaveLLVM)
target_compile_definitions(compile-time-benchmark PRIVATE
  SOURCE_DIR="${WARPWAVE_SOURCE_DIR}"
  OUTPUT_DIR="${CMAKE_CURRENT_BINARY_DIR}"
  DOWNLOADS_DIR="${WARPWAVE_DOWNLOADS}"
  DEVICE_LIBS_DIR="${WARPWAVE_DEVICE_LIBS_DIR}"
  LLVM_DIR="${WARPWAVE_LLVM_ROOT}")
