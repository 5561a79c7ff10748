warpwave_add_benchmark(ptx-translation Translation.cpp)
target_link_libraries(ptx-translation PRIVATE WarpwaveLLVM)
target_compile_definitions(ptx-translation PRIVATE
  LLVM_OPT="${WARPWAVE_LLVM_ROOT}/bin/opt")
