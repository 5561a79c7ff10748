// Compare-and-swap loops become float atomics, and one lane's atomic is not
// combined with others'.
// RUN: nvcc -I%support -S -arch=gfx90a -Rpass=warpwave-atomics %s -o - 2>%t | FileCheck %s --check-prefixes=CHECK,CDNA
// RUN: FileCheck %s --check-prefix=REMARK --implicit-check-not=remark: < %t
// RUN: nvcc -I%support -S -arch=gfx1100 %s -o - | FileCheck %s --check-prefixes=CHECK,RDNA
// RUN: nvcc -I%support -S -arch=gfx90a --no-tuning=atomics %s -o - | FileCheck %s --check-prefix=OFF

// OFF-NOT: global_atomic_add_f64

#include "support.h"
#include <numeric>

template <class Bits, class Real, class Function>
__device__ Real update(Real *address, Function function) {
  Bits old = *(Bits *)address, assumed;
  do {
    assumed = old;
    Real next = function(__builtin_bit_cast(Real, assumed));
    old = atomicCAS((Bits *)address, assumed, __builtin_bit_cast(Bits, next));
  } while (assumed != old);
  return __builtin_bit_cast(Real, old);
}

// CHECK-LABEL: {{^}}addDoubles:
// CDNA-NOT: cmpswap
// CDNA: global_atomic_add_f64
// RDNA: cmpswap
// REMARK: remark: the compare-and-swap loop is one float atomic
extern "C" __global__ void addDoubles(double *p, double *old) {
  old[threadIdx.x] = update<unsigned long long>(
      p + threadIdx.x % 4, [](double x) { return x + 0.5; });
}

// CHECK-LABEL: {{^}}raiseFloats:
// RDNA-NOT: cmpswap
// RDNA: global_atomic_max_f32
// REMARK: remark: the compare-and-swap loop is one float atomic
extern "C" __global__ void raiseFloats(float *p, const float *owns) {
  float own = owns[threadIdx.x % 2];
  update<unsigned>(p + threadIdx.x % 4, [=](float x) { return fmaxf(own, x); });
}

// CHECK-LABEL: {{^}}doubleFloats:
// CHECK: cmpswap
extern "C" __global__ void doubleFloats(float *p) {
  update<unsigned>(p + threadIdx.x % 4, [](float x) { return x + x; });
}

// CHECK-LABEL: {{^}}firstLane:
// CHECK-NOT: v_readlane
// CHECK: global_atomic_add_f32
// REMARK: remark: the atomic runs in one lane
extern "C" __global__ void firstLane(float *p) {
  if (threadIdx.x % 32 == 0)
    atomicAdd(p, threadIdx.x + 1.f);
}

int main() {
  Buffer<double> doubles(4), olds(64);
  addDoubles<<<1, 64>>>(doubles, olds);
  std::vector<double> seen = olds.read();
  // Each of four sums passes through 0, 0.5, ... 7.5.
  // SUMS: 8 240
  printf("%g %g\n", doubles.read()[3],
         std::accumulate(seen.begin(), seen.end(), 0.0));

  Buffer<float> floats(std::vector<float>(4, -50));
  raiseFloats<<<1, 64>>>(floats, Buffer<float>(std::vector<float>{-37, NAN}));
  doubleFloats<<<1, 12>>>(floats);
  // Four threads have threadIdx.x == 0.
  firstLane<<<1, dim3(8, 4)>>>(floats);
  // SUMS-NEXT: -292 -400 -296
  printf("%g %g %g\n", floats.read()[0], floats.read()[1], floats.read()[2]);
}
