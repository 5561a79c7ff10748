// The example pass builds against the CMake package, and runs in nvcc and warpwave-opt.
//
// RUN: rm -rf %t && cmake -S %source/examples/ptx-pass -B %t -GNinja \
// RUN:   -DCMAKE_CXX_COMPILER=clang++ -DWarpwavePTX_DIR=%toolkit/lib64/cmake/WarpwavePTX
// RUN: cmake --build %t
// DEFINE: %{pass} = --ptx-pass-plugin=%t/libStreamLoads.so --ptx-passes=stream-loads
// RUN: nvcc --offload-arch=gfx1100 -S %s -o - | FileCheck %s --check-prefix=PLAIN
// RUN: nvcc --offload-arch=gfx1100 -S %s -o - %{pass} | FileCheck %s
// RUN: warpwave-opt %S/native/memory.ptx %{pass} | FileCheck %s --check-prefix=OPT

// PLAIN: global_load_b32
// PLAIN-NOT: slc
// CHECK: global_load_b32 {{.*}} slc
// OPT: ptx.ld space(global) cop(cs) vec(v4)
__global__ void copy(const int *in, int *out) {
  asm("ld.global.u32 %0, [%1];"
      : "=r"(out[threadIdx.x])
      : "l"(in + threadIdx.x));
}
