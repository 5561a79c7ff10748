// Checks shuffles under partial masks, warps that take different branches, and
// threads that exit before a barrier.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/warp-divergence.out -

#include "support.h"

constexpr int N = 128;
constexpr unsigned Full = 0xffffffff;

__global__ void branches(const u32 *in, u32 *out) {
  __shared__ u32 exchange[N];
  u32 t = threadIdx.x, lane = t % 32, warp = t / 32, x = in[t], r = x;
  if (warp % 2 == 0) {
    for (int d = 16; d; d /= 2)
      r += __shfl_xor_sync(Full, r, d);
  } else {
    r = __ballot_sync(Full, x & 1) ^ __shfl_sync(Full, x, 7);
  }
  out[t] = r;

  r = x;
  for (u32 k = 0; k < 1 + 3 * warp; k++)
    r = r * 3 + __shfl_sync(Full, r, lane + 1);
  out[N + t] = r;

  if (lane < 16)
    r = __shfl_sync(0x0000ffff, x, 15 - lane);
  else
    r = __ballot_sync(0xffff0000, x & 2);
  out[2 * N + t] = r;

  unsigned mask = __ballot_sync(Full, x % 3 != 0);
  r = 0;
  if (x % 3 != 0)
    r = __shfl_sync(mask, x, __ffs(mask) - 1) + __reduce_max_sync(mask, x);
  out[3 * N + t] = r;

  // Both sides name the whole warp, so the two shuffles meet.
  if (lane & 1)
    r = __shfl_xor_sync(Full, x * 2, 1) + 1;
  else
    r = __shfl_xor_sync(Full, x + 5, 3) * 7;
  out[4 * N + t] = r;

  r = 0;
  u32 left = x % 6;
  for (mask = __ballot_sync(Full, left > 0); left > 0;) {
    r = r * 37 + __popc(mask);
    left--;
    mask = __ballot_sync(mask, left > 0);
  }
  out[5 * N + t] = r;

  exchange[t] = x;
  __syncwarp();
  for (u32 d = 16; d; d /= 2) {
    if (lane < d)
      exchange[t] += exchange[t + d];
    __syncwarp();
  }
  out[6 * N + t] = exchange[warp * 32];
}

__global__ void earlyExit(const u32 *in, u32 *out, u32 n) {
  __shared__ u32 values[N];
  if (threadIdx.x >= n)
    return;
  values[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = values[n - 1 - threadIdx.x];
}

int main() {
  Buffer<u32> in(pattern<u32>(N, 7, 0, 1000000)), out(7 * N);
  branches<<<1, N>>>(in, out);
  showRows(out.read(), N,
           {"warps on different branches", "warps with different trip counts",
            "half-warp masks", "mask from a ballot",
            "shuffles on both sides of a branch", "shrinking mask in a loop",
            "__syncwarp tree"});
  for (u32 n : {32, 70, 96}) {
    Buffer<u32> reversed(N);
    earlyExit<<<1, N>>>(in, reversed, n);
    printf("%u threads stay, ", n);
    show("the others exit before __syncthreads", reversed.read());
  }
  return 0;
}
