// Checks the sequences, skips and distributions of curand_kernel.h.
// RUN: nvcc -I%support %s -o %t
// RUN: %run %t > %t.out
// RUN: diff %S/device.out %t.out
#include "support.h"

#include <curand_kernel.h>

using Philox = curandStatePhilox4_32_10_t;
using Mrg = curandStateMRG32k3a_t;
constexpr int threads = 32, room = 24;

// Exact results are printed as their bits, and others in rounded form.
struct Results {
  u64 *exact;
  int *rounded;

  __device__ void add(u32 value) { *exact++ = value; }
  __device__ void add(float value) { *exact++ = __float_as_uint(value); }
  __device__ void add(double value) { *exact++ = __double_as_longlong(value); }
  __device__ void round(float value) { *rounded++ = lrintf(value * 16); }
  __device__ void round(double value) { *rounded++ = lrint(value * 1e7); }
};

template <class State> __device__ void drawFours(State *, Results &) {}

__device__ void drawFours(Philox *state, Results &out) {
  out.add(curand4(state).w);
  out.add(curand_uniform4(state).z);
  out.add(curand_uniform2_double(state).y);
  out.add(curand_uniform4_double(state).z);
  out.add(curand_poisson4(state, 3.5).y);
  out.round(curand_normal4(state).z);
  out.round(curand_normal4_double(state).w);
  out.round(curand_log_normal4(state, 1, 0.5f).w);
  out.round(curand_log_normal4_double(state, 1, 0.5).z);
}

// The subsequence and the offset have more digits in each thread.
template <class State>
__global__ void draw(u64 seed, int digits, u64 *exact, int *rounded) {
  Results out = {exact + threadIdx.x * room, rounded + threadIdx.x * room};
  u64 far = 0xfedcba9876543210 >> (63 - threadIdx.x * digits / 8) >>
            (threadIdx.x ? 0 : 1);
  State state;
  curand_init(seed, far, far / 3, &state);
  out.add(curand(&state));
  out.add(curand_uniform(&state));
  out.add(curand_uniform_double(&state));
  skipahead(threadIdx.x * 37ull, &state);
  out.add(curand(&state));
  skipahead_sequence(threadIdx.x, &state);
  out.add(curand(&state));
  out.add(curand_poisson(&state, 7.5));
  out.add(curand_poisson(&state, 9000));
  // Odd counts leave half of a pair in the state.
  for (int i = 0; i < 3; i++) {
    out.round(curand_normal(&state));
    out.round(curand_normal_double(&state));
  }
  for (int i = 0; i < 2; i++) {
    out.round(curand_log_normal(&state, 1, 0.5f));
    out.round(curand_log_normal_double(&state, 1, 0.5));
  }
  out.round(curand_normal2(&state).y);
  out.round(curand_normal2_double(&state).y);
  out.round(curand_log_normal2(&state, 1, 0.5f).y);
  out.round(curand_log_normal2_double(&state, 1, 0.5).y);
  drawFours(&state, out);
  out.add(curand(&state));
}

template <class State> void check(const char *name, int digits) {
  printf("%s: %zu bytes\n", name, sizeof(State));
  for (u64 seed : {0ull, 0x123456789abcdef0ull}) {
    Buffer<u64> exact(threads * room);
    Buffer<int> rounded(threads * room);
    draw<State><<<1, threads>>>(seed, digits, exact, rounded);
    show("  exact", exact.read());
    show("  rounded", rounded.read());
  }
}

int main() {
  check<curandState>("XORWOW", 16);
  check<Philox>("Philox", 16);
  // MRG32k3a has 2^51 subsequences.
  check<Mrg>("MRG32k3a", 12);
}
