set(kernels ${CMAKE_CURRENT_BINARY_DIR}/Kernels.co)
add_custom_command(OUTPUT ${kernels} DEPENDS Inputs/Kernels.cpp
  COMMAND ${WARPWAVE_LLVM_ROOT}/bin/clang++ --target=amdgcn-amd-amdhsa
    -mcpu=gfx1100 -nogpulib -O3 -o ${kernels}
    ${CMAKE_CURRENT_SOURCE_DIR}/Inputs/Kernels.cpp
  VERBATIM)

warpwave_add_benchmark(simulator-benchmark Simulator.cpp ${kernels})
target_compile_definitions(simulator-benchmark PRIVATE KERNELS="${kernels}")
target_link_libraries(simulator-benchmark PRIVATE WarpwaveHsaClient)
