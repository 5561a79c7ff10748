// Adjacent accesses to arrays that may alias are merged behind a check, and give
// the host's bits at every overlap.
//
// RUN: nvcc -I%support %s -o %t -Rpass=warpwave-widen-blocks \
// RUN:   -Xclang -fno-caret-diagnostics 2>&1 | FileCheck %s --implicit-check-not=remark
// RUN: %run %t
// RUN: nvcc -I%support -S %s -o - | FileCheck %s --check-prefix=ASM

#include "Inputs/lists.h"

// ASM-LABEL: {{^_Z.*Scale.*:}}
// ASM: global_load_{{b128|dwordx4}}
// ASM: global_store_{{b128|dwordx4}}
WORK(Scale) {
  for (int i = first; i < lists; i += step)
    for (int k = 0; k < 4; k++)
      // CHECK-DAG: blocks.cu:[[#@LINE+1]]:{{.*}} adjacent accesses are merged
      out[4 * i + k] = in[4 * i + k] * 3 + k;
}

WORK(AddBackwards) {
  u32 sum = 0;
  for (int i = first; i < lists; i += step)
    for (int k = 2; k >= 0; k--)
      // CHECK-DAG: blocks.cu:[[#@LINE+1]]:{{.*}} adjacent accesses are merged
      sum ^= out[3 * i + k] += in[3 * i + k] + sum;
  out[3 * lists + first] = sum;
}

// The distance differs between lanes.
WORK(Gather) {
  for (int i = first; i < lists; i += step)
    for (int k = 0, from = offsets[i]; k < 4; k++)
      out[4 * i + k] = in[from / 2 + k];
}

WORK(Volatile) {
  for (int i = first; i < lists; i += step)
    for (int k = 0; k < 4; k++)
      ((volatile u32 *)out)[4 * i + k] = in[4 * i + k] + 1;
}

int main() {
  for (int distance : {-20000, -4, -3, -2, -1, 0, 1, 2, 3, 4}) {
    compare<Scale>("Scale", distance);
    compare<AddBackwards>("AddBackwards", distance);
  }
  compare<Gather>("Gather", 1);
  compare<Volatile>("Volatile", 1);
}
