// Widened loops give the host's bits at every length, alignment and overlap,
// and read nothing past the end. Loops that must stay narrow get no remark.
//
// RUN: nvcc -I%support %s -o %t -Rpass=warpwave-widen-loops \
// RUN:   -Xclang -fno-caret-diagnostics 2>&1 | FileCheck %s --implicit-check-not=remark
// RUN: %run %t

#include "Inputs/lists.h"

template <auto Body> struct EachList {
  BOTH static void run(const int *offsets, u32 *in, u32 *out, int first,
                       int step, int lists) {
    for (int list = first; list < lists; list += step)
      Body(in, out, offsets[list], offsets[list + 1], list);
  }
};

BOTH void sumInOrder(u32 *in, u32 *out, int start, int stop, int list) {
  float sum = 0;
  // CHECK-DAG: loops.cu:[[#@LINE+1]]:{{.*}} accesses 8 adjacent elements at a time [
  for (int i = start; i < stop; i++)
    sum += asFloat(in[i]);
  out[list] = asBits(sum);
}

BOTH void hashOddBytes(u32 *in, u32 *out, int start, int stop, int list) {
  u32 hash = 0, before = 1;
  // CHECK-DAG: loops.cu:[[#@LINE+1]]:{{.*}} accesses 8
  for (u8 *p = (u8 *)(in + start) + 1; p < (u8 *)(in + stop); p++) {
    u32 next = hash * 31 + before + *p;
    before = hash;
    hash = next;
  }
  out[list] = hash ^ before;
}

BOTH void copy(u32 *in, u32 *out, int start, int stop, int) {
  // CHECK-DAG: loops.cu:[[#@LINE+1]]:{{.*}} accesses 4 {{.*}} where its arrays do not overlap
  for (int i = 0; i < stop - start; i++)
    out[start + i] = in[start + i] + i;
}

BOTH void mixPairs(u32 *in, u32 *out, int start, int stop, int) {
  // CHECK-DAG: loops.cu:[[#@LINE+1]]:{{.*}} accesses 2 {{.*}} where its arrays do not overlap
  for (int i = 0; i < (stop - start) / 2; i++) {
    u32 a = in[start + 2 * i + 1], b = in[start + 2 * i];
    out[start + 2 * i] = a - b;
    out[start + 2 * i + 1] = a ^ b;
  }
}

BOTH void updateInPlace(u32 *in, u32 *, int start, int stop, int) {
  // CHECK-DAG: loops.cu:[[#@LINE+1]]:{{.*}} accesses 8
  for (unsigned i = start; i < unsigned(stop); i++)
    in[i] = in[i] * 3 + i;
}

BOTH void scatter(u32 *in, u32 *out, int start, int stop, int) {
  for (int i = start; i < stop; i++)
    out[start + in[i] % (stop - start)] = i;
}

BOTH void findFirst(u32 *in, u32 *out, int start, int stop, int list) {
  int i = start;
  while (i < stop && in[i] % 16)
    i++;
  out[list] = i;
}

BOTH void readVolatile(u32 *in, u32 *out, int start, int stop, int list) {
  u32 sum = 0;
  for (int i = start; i < stop; i++)
    sum += ((volatile u32 *)in)[i];
  out[list] = sum;
}

BOTH void keepRolled(u32 *in, u32 *out, int start, int stop, int list) {
  u32 sum = 0;
#pragma unroll 1
  for (int i = start; i < stop; i++)
    sum += in[i];
  out[list] = sum;
}

int main() {
  compare<EachList<sumInOrder>>("sumInOrder");
  compare<EachList<hashOddBytes>>("hashOddBytes");
  compare<EachList<updateInPlace>>("updateInPlace");
  compare<EachList<findFirst>>("findFirst");
  compare<EachList<readVolatile>>("readVolatile");
  compare<EachList<keepRolled>>("keepRolled");
  for (int distance : {-20000, -7, -5, -4, -3, -1, 0, 1, 2, 3, 4, 5, 6, 7}) {
    compare<EachList<copy>>("copy", distance);
    compare<EachList<mixPairs>>("mixPairs", distance);
  }
  compare<EachList<scatter>>("scatter", 1);
}
