// A kernel whose registers limit its occupancy is told where to split, and the
// estimate is near the back end's count.
//
// RUN: nvcc -S -arch=gfx90a %s -o %t.s -Rpass=warpwave-register-pressure \
// RUN:   -Xclang -fno-caret-diagnostics 2>&1 | FileCheck %s --implicit-check-not=remark
// RUN: FileCheck %s --check-prefix=ASM < %t.s
// RUN: nvcc -S -arch=gfx1100 %s -o %t.s -Rpass=warpwave-register-pressure 2>&1 \
// RUN:   | FileCheck %s --check-prefix=RDNA

template <int Size>
__device__ __forceinline__ float mix(float seed, int rounds) {
  float state[Size];
#pragma unroll
  for (int i = 0; i < Size; i++)
    state[i] = seed + i;
#pragma unroll 1
  for (int round = 0; round < rounds; round++)
#pragma unroll
    for (int i = 0; i < Size; i++)
      state[i] *= state[(i + 1) % Size];
  return state[0];
}

// CHECK: remark: about 1{{[01][0-9]}} vector registers are live here, which leaves room for 4 of 8 waves [
// RDNA: room for 12 of 16 waves
// ASM: .amdhsa_next_free_vgpr 1{{[01][0-9]}}
__global__ void heavyThenLight(float *data, int rounds) {
  float x = mix<100>(data[threadIdx.x], rounds);
  // CHECK: pressure.cu:[[#@LINE+1]]:{{.*}} split the kernel here, where about {{[0-9]}} are live: the second part would have room for 8 waves
  for (int i = 0; i < rounds; i++)
    x = x / (data[i] + x) + sqrtf(x) * x * x - 1 / x + x / 3;
  data[threadIdx.x] = x;
}

// CHECK: remark: {{.*}} room for 4 of 8 waves; no split of the kernel would help
__global__ void heavy(float *data, int rounds) {
  data[threadIdx.x] = mix<100>(data[threadIdx.x], rounds);
}

__global__ void light(float *data, int rounds) {
  data[threadIdx.x] = mix<8>(data[threadIdx.x], rounds);
}
