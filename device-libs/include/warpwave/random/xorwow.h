//===- xorwow.h - The XORWOW generator --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// From Marsaglia's "Xorshift RNGs": a xorshift generator of 160 bits, plus a
// counter. Subsequences are 2^67 steps apart.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RANDOM_XORWOW_H
#define WARPWAVE_RANDOM_XORWOW_H

#include <warpwave/random/basics.h>
#include <warpwave/random/jumps.h>

typedef struct curandStateXORWOW {
  unsigned int d, v[5];
  int boxmuller_flag, boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
} curandStateXORWOW_t;

namespace __warpwave {

enum { xorwowIncrement = 362437 };

__WARPWAVE_HOST_DEVICE void xorshiftStep(unsigned (&v)[5]) {
  unsigned t = v[0] ^ (v[0] >> 2);
  for (int i = 0; i < 4; i++)
    v[i] = v[i + 1];
  v[4] ^= (v[4] << 4) ^ t ^ (t << 1);
}

/// A step is a linear map T over GF(2), so T^n is a polynomial in T of degree
/// below 160. This applies such a polynomial.
__WARPWAVE_HOST_DEVICE void xorshiftApply(unsigned (&v)[5],
                                          const unsigned *polynomial) {
  unsigned sum[5] = {};
  for (int degree = 0; degree < 160; degree++) {
    unsigned mask = -(polynomial[degree / 32] >> degree % 32 & 1);
    for (int i = 0; i < 5; i++)
      sum[i] ^= v[i] & mask;
    xorshiftStep(v);
  }
  for (int i = 0; i < 5; i++)
    v[i] = sum[i];
}

/// Skips `count` steps or subsequences, a hexadecimal digit at a time.
__WARPWAVE_RANDOM void xorshiftSkip(unsigned (&v)[5], unsigned long long count,
                                    bool subsequences) {
  for (int place = 0; count; count /= 16, place++)
    if (count % 16)
      xorshiftApply(v, xorshiftJump(subsequences, place, count % 16));
}

} // namespace __warpwave

__WARPWAVE_HOST_DEVICE unsigned curand(curandStateXORWOW_t *state) {
  __warpwave::xorshiftStep(state->v);
  state->d += __warpwave::xorwowIncrement;
  return state->v[4] + state->d;
}

__WARPWAVE_RANDOM void skipahead(unsigned long long n,
                                 curandStateXORWOW_t *state) {
  // A jump costs about as much as 256 steps.
  for (unsigned i = 0; i < n % 256; i++)
    __warpwave::xorshiftStep(state->v);
  __warpwave::xorshiftSkip(state->v, n - n % 256, false);
  state->d += unsigned(n) * __warpwave::xorwowIncrement;
}

/// The counter wraps around a whole number of times in a subsequence.
__WARPWAVE_RANDOM void skipahead_sequence(unsigned long long n,
                                          curandStateXORWOW_t *state) {
  __warpwave::xorshiftSkip(state->v, n, true);
}

__WARPWAVE_RANDOM void curand_init(unsigned long long seed,
                                   unsigned long long subsequence,
                                   unsigned long long offset,
                                   curandStateXORWOW_t *state) {
  // The seed perturbs Marsaglia's starting values.
  unsigned low = 1099087573u * (unsigned(seed) ^ 0xaad26b49u);
  unsigned high = 2591861531u * (unsigned(seed >> 32) ^ 0xf7dcefddu);
  curandStateXORWOW_t fresh = {6615241 + low + high,
                               {123456789 + low, 362436069 ^ low,
                                521288629 + high, 88675123 ^ high,
                                5783321 + low},
                               0,
                               0,
                               0,
                               0};
  skipahead_sequence(subsequence, &fresh);
  skipahead(offset, &fresh);
  *state = fresh;
}

#endif // WARPWAVE_RANDOM_XORWOW_H
