//===- poisson.h - Poisson numbers ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RANDOM_POISSON_H
#define WARPWAVE_RANDOM_POISSON_H

#include <warpwave/random/continuous.h>

struct curandDiscreteDistribution_st {
  double mean;
};

namespace __warpwave {

/// Inverts the distribution at `uniform`. The search goes outwards from the
/// mode, so it takes about as many steps as the standard deviation.
__WARPWAVE_RANDOM unsigned poissonFromUniform(double uniform, double lambda) {
  double low = floor(lambda), high = low;
  double lowMass = exp(low * log(lambda) - lambda - lgamma(low + 1));
  double highMass = lowMass;
  uniform -= lowMass;
  // Rounding can leave the masses' sum short of 1.
  while (uniform > 0 && highMass > 1e-20) {
    highMass *= lambda / ++high;
    if ((uniform -= highMass) <= 0 || low == 0)
      continue;
    lowMass *= low-- / lambda;
    if ((uniform -= lowMass) <= 0)
      return unsigned(low);
  }
  return unsigned(high);
}

/// Knuth's method: counts the uniform factors that reach exp(-lambda).
template <class State>
__WARPWAVE_HOST_DEVICE unsigned poissonByProduct(State *state, float lambda) {
  unsigned count = 0;
  for (float product = expf(lambda); (product *= curand_uniform(state)) > 1;)
    count++;
  return count;
}

} // namespace __warpwave

template <class State>
__WARPWAVE_RANDOM unsigned curand_poisson(State *state, double lambda) {
  if (lambda < 64)
    return __warpwave::poissonByProduct(state, float(lambda));
  if (lambda > 4000)
    return unsigned(sqrt(lambda) * curand_normal_double(state) + lambda + 0.5);
  return __warpwave::poissonFromUniform(curand_uniform_double(state), lambda);
}

__WARPWAVE_RANDOM uint4 curand_poisson4(curandStatePhilox4_32_10_t *state,
                                        double lambda) {
  return uint4{curand_poisson(state, lambda), curand_poisson(state, lambda),
               curand_poisson(state, lambda), curand_poisson(state, lambda)};
}

template <class State>
__WARPWAVE_RANDOM unsigned
curand_discrete(State *state,
                const curandDiscreteDistribution_st *distribution) {
  return curand_poisson(state, distribution->mean);
}

__WARPWAVE_RANDOM uint4
curand_discrete4(curandStatePhilox4_32_10_t *state,
                 const curandDiscreteDistribution_st *distribution) {
  return curand_poisson4(state, distribution->mean);
}

#endif // WARPWAVE_RANDOM_POISSON_H
