// Flattened nests give the host's bits. Nests whose lanes must stay in step, or
// gain by it, get no remark.
//
// RUN: nvcc -I%support %s -o %t -Rpass=warpwave-flatten-loops \
// RUN:   -Xclang -fno-caret-diagnostics 2>&1 | FileCheck %s --implicit-check-not=remark
// RUN: %run %t

#include "Inputs/lists.h"

BOTH u32 heavy(u32 x) { return asBits(1000 / asFloat(x)) ^ x >> 3; }

// Also widened. One sum runs through all of a thread's lists, and outlives them.
WORK(RunningSum) {
  float sum = 0;
  for (int list = first; list < lists; list += step) {
    // CHECK-DAG: loops.cu:[[#@LINE+1]]:{{.*}} let the others go on to their next items
    for (int i = offsets[list]; i < offsets[list + 1]; i++)
      sum += asFloat(heavy(in[i]));
    out[list] = asBits(sum);
  }
  out[lists + first] = asBits(sum / 3);
}

WORK(Filter) {
  for (int list = first; list < lists; list += step) {
    int kept = offsets[list], stop = offsets[list + 1];
    // CHECK-DAG: loops.cu:[[#@LINE+1]]:{{.*}} let the others go on
    for (int i = kept; i < stop; i++)
      if (in[i] % 3 == 0)
        out[kept++] = heavy(in[i]) + list;
  }
}

WORK(ReturnsEarly) {
  for (int list = first; list < lists; list += step)
    for (int i = offsets[list], stop = offsets[list + 1]; i < stop; i++) {
      if (in[i] % 64 == 0)
        return;
      out[i] = heavy(in[i]);
    }
}

WORK(Light) {
  for (int list = first; list < lists; list += step)
    for (int i = offsets[list], stop = offsets[list + 1]; i < stop; i++)
      out[i] = list;
}

// Neighbouring lanes read neighbouring columns.
WORK(Columns) {
  for (int list = first; list < lists; list += step) {
    u32 sum = 0;
    for (int row = 0, rows = in[list] % 200; row < rows; row++)
      sum += heavy(in[row * (lists / 30) + list]);
    out[list] = sum;
  }
}

WORK(Volatile) {
  for (int list = first; list < lists; list += step)
    for (int i = offsets[list], stop = offsets[list + 1]; i < stop; i++)
      ((volatile u32 *)out)[i] = heavy(in[i]);
}

__global__ void withBarrier(const int *offsets, u32 *values, int lists) {
  for (int list = threadIdx.x; list < lists; list += blockDim.x) {
    for (int i = offsets[list], stop = offsets[list + 1]; i < stop; i++)
      values[i] = heavy(values[i]);
    __syncthreads();
  }
}

int main() {
  compare<RunningSum>("RunningSum");
  compare<Filter>("Filter");
  compare<Filter>("Filter", 2);
  compare<ReturnsEarly>("ReturnsEarly");
  compare<Light>("Light");
  compare<Columns>("Columns");
  compare<Volatile>("Volatile");
}
