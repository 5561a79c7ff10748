// --no-tuning leaves passes out, from nvcc and from plain Clang, and so does -G.
//
// DEFINE: %{nvcc} = nvcc -c -arch=gfx1100 %s -o %t.o -Rpass=warpwave
// RUN: %{nvcc} 2>&1 | FileCheck %s --check-prefixes=BOUNDS,WIDEN
// RUN: %{nvcc} --no-tuning=dpp,widen-loops 2>&1 | FileCheck %s --check-prefix=BOUNDS --implicit-check-not=widen-loops
// RUN: %{nvcc} --no-tuning=all 2>&1 | count 0
// RUN: %{nvcc} -G 2>&1 | count 0
// RUN: not %{nvcc} --no-tuning=widen 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: clang++ --config=%toolkit/share/warpwave/warpwave.cfg --offload-arch=gfx1100 -c %s -o %t.o \
// RUN:   -Rpass=warpwave -Xclang -mllvm -Xclang -warpwave-no-tuning=widen-loops 2>&1 | count 0

// BOUNDS: warpwave-launch-bounds
// WIDEN: warpwave-widen-loops
// UNKNOWN: Cannot find option named 'widen'

static __global__ void sum(float *values, int n) {
  float total = 0;
  for (int i = 0; i < n; i++)
    total += values[i];
  values[0] = total;
}

void launch(float *values, int n) { sum<<<1, 1>>>(values, n); }
