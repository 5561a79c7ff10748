//===- mrg32k3a.h - The MRG32k3a generator ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// L'Ecuyer's combination of two recurrences of order 3. Subsequences are 2^76
// steps apart, and sequences 2^127.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RANDOM_MRG32K3A_H
#define WARPWAVE_RANDOM_MRG32K3A_H

#include <warpwave/random/basics.h>
#include <warpwave/random/jumps.h>

typedef struct curandStateMRG32k3a {
  unsigned int s1[3], s2[3];
  int boxmuller_flag, boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
} curandStateMRG32k3a_t;

namespace __warpwave {

enum : unsigned long long {
  mrgModulus1 = 4294967087,
  mrgModulus2 = 4294944443
};

/// Multiplies `s` by a matrix that is stored by rows.
template <unsigned long long Modulus>
__WARPWAVE_HOST_DEVICE void mrgApply(unsigned (&s)[3], const unsigned *matrix) {
  unsigned long long sums[3] = {};
  for (int i = 0; i < 9; i++)
    sums[i / 3] =
        (sums[i / 3] + (unsigned long long)matrix[i] * s[i % 3]) % Modulus;
  for (int i = 0; i < 3; i++)
    s[i] = unsigned(sums[i]);
}

/// Skips `count` times 2^`power` steps.
__WARPWAVE_RANDOM void mrgSkip(curandStateMRG32k3a_t *state,
                               unsigned long long count, int power) {
  for (; count; count /= 2, power++)
    if (count % 2) {
      mrgApply<mrgModulus1>(state->s1, mrgJump(0, power));
      mrgApply<mrgModulus2>(state->s2, mrgJump(1, power));
    }
}

__WARPWAVE_HOST_DEVICE void mrgPush(unsigned (&s)[3], unsigned long long next) {
  s[0] = s[1];
  s[1] = s[2];
  s[2] = unsigned(next);
}

} // namespace __warpwave

/// The next term, an integer from 1 to the first modulus.
__WARPWAVE_HOST_DEVICE double curand_MRG32k3a(curandStateMRG32k3a_t *state) {
  using namespace __warpwave;
  unsigned (&a)[3] = state->s1, (&b)[3] = state->s2;
  mrgPush(a, (1403580ull * a[1] + 810728 * (mrgModulus1 - a[0])) % mrgModulus1);
  mrgPush(b, (527612ull * b[2] + 1370589 * (mrgModulus2 - b[0])) % mrgModulus2);
  return a[2] - b[2] + (a[2] > b[2] ? 0 : unsigned(mrgModulus1));
}

/// The term, stretched to 32 bits.
__WARPWAVE_HOST_DEVICE unsigned curand(curandStateMRG32k3a_t *state) {
  return unsigned(curand_MRG32k3a(state) * 1.000000048662);
}

__WARPWAVE_RANDOM void skipahead(unsigned long long n,
                                 curandStateMRG32k3a_t *state) {
  __warpwave::mrgSkip(state, n, 0);
}

__WARPWAVE_RANDOM void skipahead_subsequence(unsigned long long n,
                                             curandStateMRG32k3a_t *state) {
  __warpwave::mrgSkip(state, n, 76);
}

__WARPWAVE_RANDOM void skipahead_sequence(unsigned long long n,
                                          curandStateMRG32k3a_t *state) {
  __warpwave::mrgSkip(state, n, 127);
}

__WARPWAVE_RANDOM void curand_init(unsigned long long seed,
                                   unsigned long long subsequence,
                                   unsigned long long offset,
                                   curandStateMRG32k3a_t *state) {
  using namespace __warpwave;
  // A seed other than 0 scales L'Ecuyer's starting value.
  unsigned long long low = 12345, high = 12345;
  if (seed) {
    low *= unsigned(seed) ^ 0x55555555u;
    high *= unsigned(seed >> 32) ^ 0xaaaaaaaau;
  }
  for (int i = 0; i < 3; i++) {
    state->s1[i] = (i == 1 ? high : low) % mrgModulus1;
    state->s2[i] = (i == 1 ? low : high) % mrgModulus2;
  }
  dropSpares(state);
  skipahead_subsequence(subsequence, state);
  skipahead(offset, state);
}

#endif // WARPWAVE_RANDOM_MRG32K3A_H
