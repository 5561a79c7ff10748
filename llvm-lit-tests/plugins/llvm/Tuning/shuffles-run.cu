// Reductions and scans give the same bits with constant distances as with ones
// that are known only at run time, which no pass can use. Blocks have many
// shapes, in some of which threadIdx.x does not count the lanes.
// RUN: nvcc -I%support %s -o %t && %run %t | FileCheck %s

#include "support.h"

constexpr u32 All = 0xffffffff;

// `one` is 1.
#define TEST(Name, Type)                                                       \
  struct Name {                                                                \
    using Value = Type;                                                        \
    static __device__ __forceinline__ void run(Value x, Value *out, int one);  \
  };                                                                           \
  __device__ __forceinline__ void Name::run(Type x, Type *out, int one)

template <class T>
__device__ __forceinline__ T sumDown(T x, int one, int width = 32) {
#pragma unroll
  for (int d = width / 2; d; d /= 2)
    x += __shfl_down_sync(All, x, d * one, width);
  return x;
}

template <class T>
__device__ __forceinline__ T scanUp(T x, int one, int lane, int width = 32) {
#pragma unroll
  for (int d = 1; d < width; d *= 2) {
    T below = __shfl_up_sync(All, x, d * one, width);
    if (lane >= d)
      x += below;
  }
  return x;
}

__device__ int getLane() {
  int lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

TEST(FirstLane, float) {
  x = sumDown(x, one);
  if (threadIdx.x % 32 == 0)
    *out = x;
}
TEST(EveryLane, float) { *out = sumDown(x, one); }
TEST(OtherLanes, double) {
  x = sumDown(x, one);
  int lane = (blockIdx.x * blockDim.x + threadIdx.x) % 32;
  if (lane == 3 || lane == 17)
    *out = x;
}
TEST(Segments, float) {
  x = sumDown(x, one, 8);
  *out = threadIdx.x % 8 ? 0 : x;
}
TEST(Broadcast, float) { *out = __shfl_sync(All, sumDown(x, one), 0); }
TEST(Butterfly, float) {
#pragma unroll
  for (int d = 16; d; d /= 2)
    x += __shfl_xor_sync(All, x, d * one);
  if (threadIdx.x == 0)
    *out = x;
}
TEST(ArgMax, int) {
  int index = getLane();
#pragma unroll
  for (int d = 16; d; d /= 2) {
    int other = __shfl_down_sync(All, x, d * one);
    int place = __shfl_down_sync(All, index, d * one);
    if (other > x)
      x = other, index = place;
  }
  if (threadIdx.x % 32 == 0)
    *out = x ^ index;
}
TEST(InLoop, float) {
  for (int round = 0; round < 2 + int(blockDim.y); ++round) {
    float sum = sumDown(x + round, one);
    if (threadIdx.x % 32 == 0)
      *out += sum;
    x = round % 2 ? x : __shfl_down_sync(All, x, 3 * one);
  }
}
TEST(HalfMask, float) {
  if (getLane() < 16)
    return;
#pragma unroll
  for (int d = 8; d; d /= 2)
    x += __shfl_down_sync(0xffff0000, x, d * one);
  if (threadIdx.x % 32 == 16)
    *out = x;
}
TEST(FloatScan, float) { *out = scanUp(x, one, threadIdx.x % 32); }
TEST(IntScan, int) { *out = scanUp(x, one, threadIdx.x % 32); }
TEST(Exclusive, int) { *out = scanUp(x, one, getLane()) - x + blockDim.y; }
TEST(RowScan, int) { *out = scanUp(x, one, threadIdx.x % 16, 16); }
TEST(WrongLanes, int) { *out = scanUp(x, one, threadIdx.x % 16); }
TEST(ScanTotal, int) {
  x = scanUp(scanUp(x, one, threadIdx.x % 32), one, getLane());
  if (threadIdx.x % 32 == 31)
    *out = x;
}
TEST(ShortScan, int) {
  if (getLane() < 21)
    *out = scanUp(x, one, getLane());
}
// The next two have the form in which CUB writes its steps.
TEST(Predicated, int) {
#pragma unroll
  for (int d = 1; d < 32; d *= 2)
    asm volatile("{ .reg .b32 y; .reg .pred p;"
                 "shfl.sync.up.b32 y|p, %0, %1, 0, -1;"
                 "@p add.s32 y, y, %0; mov.b32 %0, y; }"
                 : "+r"(x)
                 : "r"(d * one));
  *out = x;
}
TEST(Ascending, float) {
#pragma unroll
  for (int d = 1; d < 32; d *= 2)
    asm volatile("{ .reg .f32 y; .reg .pred p;"
                 "shfl.sync.down.b32 y|p, %0, %1, 31, -1;"
                 "@p add.f32 y, y, %0; mov.b32 %0, y; }"
                 : "+f"(x)
                 : "r"(d * one));
  if (threadIdx.x == 0 || getLane() == 0)
    *out = x;
}
TEST(UniformSource, int) {
  for (u32 lane = blockDim.y; lane < 99; lane += 33)
    *out += __shfl_sync(All, x, lane + (one - 1) * getLane()) * lane;
}

template <class Test, bool IsHidden>
__global__ void run(const int *in, typename Test::Value *out, int one) {
  using Value = typename Test::Value;
  int i = (blockIdx.x * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  // Sevenths round differently in another order.
  Test::run(Value(in[i]) / 7, out + i, IsHidden ? one : 1);
}

template <class Test> void check(const char *label) {
  Buffer<int> in(pattern<int>(256, 1, -9999, 9999));
  bool same = true;
  for (dim3 block :
       {dim3(128), dim3(32, 3), dim3(48, 2), dim3(8, 8), dim3(45)}) {
    Buffer<typename Test::Value> tuned(256), plain(256);
    run<Test, false><<<2, block>>>(in, tuned, 1);
    run<Test, true><<<2, block>>>(in, plain, 1);
    same &= tuned.read() == plain.read();
  }
  printf("%s: %s\n", label, same ? "same" : "different");
}

#define RUN(Test) check<Test>(#Test)

int main() {
  RUN(FirstLane), RUN(EveryLane), RUN(OtherLanes), RUN(Segments);
  RUN(Broadcast), RUN(Butterfly), RUN(ArgMax), RUN(InLoop), RUN(HalfMask);
  RUN(FloatScan), RUN(IntScan), RUN(Exclusive), RUN(RowScan), RUN(WrongLanes);
  RUN(ScanTotal), RUN(ShortScan), RUN(Predicated), RUN(Ascending);
  RUN(UniformSource);
  // CHECK-COUNT-19: : same
}
