//===- philox.h - The Philox4x32-10 generator -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// From "Parallel random numbers: as easy as 1, 2, 3" by Salmon and others. The
// seed is the key, and the subsequence is the upper half of the counter.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RANDOM_PHILOX_H
#define WARPWAVE_RANDOM_PHILOX_H

#include <warpwave/random/basics.h>

typedef struct curandStatePhilox4_32_10 {
  /// `output` is the block that `ctr` encrypts to, and `STATE` its next word.
  uint4 ctr, output;
  uint2 key;
  unsigned int STATE;
  int boxmuller_flag, boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
} curandStatePhilox4_32_10_t;

__WARPWAVE_HOST_DEVICE uint4 curand_Philox4x32_10(uint4 block, uint2 key) {
  for (int round = 0; round < 10; round++) {
    unsigned long long x = 0xd2511f53ull * block.x, z = 0xcd9e8d57ull * block.z;
    block = make_uint4(unsigned(z >> 32) ^ block.y ^ key.x, unsigned(z),
                       unsigned(x >> 32) ^ block.w ^ key.y, unsigned(x));
    key = make_uint2(key.x + 0x9e3779b9u, key.y + 0xbb67ae85u);
  }
  return block;
}

namespace __warpwave {

/// Adds to a number held in two words, and returns the carry.
__WARPWAVE_HOST_DEVICE bool addToWords(unsigned &low, unsigned &high,
                                       unsigned long long n) {
  unsigned long long sum = ((unsigned long long)high << 32 | low) + n;
  low = unsigned(sum);
  high = unsigned(sum >> 32);
  return sum < n;
}

__WARPWAVE_HOST_DEVICE void philoxSkip(curandStatePhilox4_32_10_t *state,
                                       unsigned long long subsequences,
                                       unsigned long long blocks) {
  uint4 &counter = state->ctr;
  bool carry = addToWords(counter.x, counter.y, blocks);
  addToWords(counter.z, counter.w, subsequences + carry);
  state->output = curand_Philox4x32_10(counter, state->key);
}

} // namespace __warpwave

__WARPWAVE_HOST_DEVICE unsigned curand(curandStatePhilox4_32_10_t *state) {
  uint4 block = state->output;
  unsigned word = state->STATE;
  state->STATE = (word + 1) % 4;
  if (word == 3)
    __warpwave::philoxSkip(state, 0, 1);
  return word == 0   ? block.x
         : word == 1 ? block.y
         : word == 2 ? block.z
                     : block.w;
}

__WARPWAVE_HOST_DEVICE uint4 curand4(curandStatePhilox4_32_10_t *state) {
  uint4 a = state->output;
  __warpwave::philoxSkip(state, 0, 1);
  uint4 b = state->output;
  switch (state->STATE) {
  case 1:
    return make_uint4(a.y, a.z, a.w, b.x);
  case 2:
    return make_uint4(a.z, a.w, b.x, b.y);
  case 3:
    return make_uint4(a.w, b.x, b.y, b.z);
  default:
    return a;
  }
}

__WARPWAVE_HOST_DEVICE void skipahead(unsigned long long n,
                                      curandStatePhilox4_32_10_t *state) {
  unsigned word = state->STATE + n % 4;
  state->STATE = word % 4;
  __warpwave::philoxSkip(state, 0, n / 4 + word / 4);
}

__WARPWAVE_HOST_DEVICE void
skipahead_sequence(unsigned long long n, curandStatePhilox4_32_10_t *state) {
  __warpwave::philoxSkip(state, n, 0);
}

__WARPWAVE_HOST_DEVICE void curand_init(unsigned long long seed,
                                        unsigned long long subsequence,
                                        unsigned long long offset,
                                        curandStatePhilox4_32_10_t *state) {
  state->ctr = make_uint4(0, 0, 0, 0);
  state->key = make_uint2(unsigned(seed), unsigned(seed >> 32));
  state->STATE = offset % 4;
  __warpwave::dropSpares(state);
  __warpwave::philoxSkip(state, subsequence, offset / 4);
}

#endif // WARPWAVE_RANDOM_PHILOX_H
