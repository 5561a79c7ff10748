//===- continuous.h - Uniform and normal numbers ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Uniform numbers lie in (0, 1]. Normal numbers come in pairs from the
// Box-Muller transform.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RANDOM_CONTINUOUS_H
#define WARPWAVE_RANDOM_CONTINUOUS_H

#include <warpwave/random/mrg32k3a.h>
#include <warpwave/random/philox.h>
#include <warpwave/random/xorwow.h>

// Conversions of random words, which programs call by these names too.

__WARPWAVE_HOST_DEVICE float _curand_uniform(unsigned x) {
  return x * CURAND_2POW32_INV + CURAND_2POW32_INV / 2;
}

__WARPWAVE_HOST_DEVICE float4 _curand_uniform4(uint4 x) {
  return make_float4(_curand_uniform(x.x), _curand_uniform(x.y),
                     _curand_uniform(x.z), _curand_uniform(x.w));
}

__WARPWAVE_HOST_DEVICE double _curand_uniform_double(unsigned x) {
  return (x + 1.0) * CURAND_2POW32_INV_DOUBLE;
}

__WARPWAVE_HOST_DEVICE double _curand_uniform_double_hq(unsigned x,
                                                        unsigned y) {
  return (double(x ^ (unsigned long long)y << 21) + 0.5) *
         CURAND_2POW53_INV_DOUBLE;
}

namespace __warpwave {

__WARPWAVE_HOST_DEVICE float2 boxMuller(float uniform, float angle) {
  float radius = sqrtf(-2 * logf(uniform));
#ifdef __CUDA_ARCH__
  return make_float2(radius * __sinf(angle), radius * __cosf(angle));
#else
  return make_float2(radius * sinf(angle), radius * cosf(angle));
#endif
}

__WARPWAVE_RANDOM double2 boxMuller(double uniform, double turns) {
  double radius = sqrt(-2 * log(uniform));
#ifdef __CUDA_ARCH__
  double sine, cosine;
  sincospi(2 * turns, &sine, &cosine);
#else
  double angle = 2 * turns * CURAND_PI_DOUBLE;
  double sine = sin(angle), cosine = cos(angle);
#endif
  return make_double2(radius * sine, radius * cosine);
}

} // namespace __warpwave

__WARPWAVE_HOST_DEVICE float2 _curand_box_muller(unsigned x, unsigned y) {
  const float step = CURAND_2POW32_INV * CURAND_2PI;
  return __warpwave::boxMuller(_curand_uniform(x), y * step + step / 2);
}

__WARPWAVE_HOST_DEVICE double2 _curand_box_muller_double(unsigned x0,
                                                         unsigned x1,
                                                         unsigned y0,
                                                         unsigned y1) {
  return __warpwave::boxMuller(_curand_uniform_double_hq(x0, x1),
                               _curand_uniform_double_hq(y0, y1));
}

// XORWOW

__WARPWAVE_HOST_DEVICE float curand_uniform(curandStateXORWOW_t *state) {
  return _curand_uniform(curand(state));
}

__WARPWAVE_HOST_DEVICE double
curand_uniform_double(curandStateXORWOW_t *state) {
  unsigned first = curand(state);
  return _curand_uniform_double_hq(first, curand(state));
}

__WARPWAVE_HOST_DEVICE float2 curand_normal2(curandStateXORWOW_t *state) {
  unsigned first = curand(state);
  return _curand_box_muller(first, curand(state));
}

__WARPWAVE_HOST_DEVICE double2
curand_normal2_double(curandStateXORWOW_t *state) {
  double first = curand_uniform_double(state);
  return __warpwave::boxMuller(first, curand_uniform_double(state));
}

// MRG32k3a

__WARPWAVE_HOST_DEVICE double
curand_uniform_double(curandStateMRG32k3a_t *state) {
  return curand_MRG32k3a(state) * 2.3283065498378288e-10;
}

__WARPWAVE_HOST_DEVICE float curand_uniform(curandStateMRG32k3a_t *state) {
  return float(curand_uniform_double(state));
}

__WARPWAVE_HOST_DEVICE float2 curand_normal2(curandStateMRG32k3a_t *state) {
  float first = curand_uniform(state);
  return __warpwave::boxMuller(first, curand_uniform(state) * CURAND_2PI);
}

__WARPWAVE_HOST_DEVICE double2
curand_normal2_double(curandStateMRG32k3a_t *state) {
  double first = curand_uniform_double(state);
  return __warpwave::boxMuller(first, curand_uniform_double(state));
}

// Philox

__WARPWAVE_HOST_DEVICE float curand_uniform(curandStatePhilox4_32_10_t *state) {
  return _curand_uniform(curand(state));
}

__WARPWAVE_HOST_DEVICE float4
curand_uniform4(curandStatePhilox4_32_10_t *state) {
  return _curand_uniform4(curand4(state));
}

__WARPWAVE_HOST_DEVICE double
curand_uniform_double(curandStatePhilox4_32_10_t *state) {
  return _curand_uniform_double(curand(state));
}

__WARPWAVE_HOST_DEVICE double2
curand_uniform2_double(curandStatePhilox4_32_10_t *state) {
  uint4 x = curand4(state);
  return make_double2(_curand_uniform_double_hq(x.x, x.y),
                      _curand_uniform_double_hq(x.z, x.w));
}

__WARPWAVE_HOST_DEVICE double4
curand_uniform4_double(curandStatePhilox4_32_10_t *state) {
  double2 a = curand_uniform2_double(state), b = curand_uniform2_double(state);
  return make_double4(a.x, a.y, b.x, b.y);
}

__WARPWAVE_HOST_DEVICE float2
curand_normal2(curandStatePhilox4_32_10_t *state) {
  unsigned first = curand(state);
  return _curand_box_muller(first, curand(state));
}

__WARPWAVE_HOST_DEVICE float4
curand_normal4(curandStatePhilox4_32_10_t *state) {
  uint4 x = curand4(state);
  float2 a = _curand_box_muller(x.x, x.y), b = _curand_box_muller(x.z, x.w);
  return make_float4(a.x, a.y, b.x, b.y);
}

__WARPWAVE_HOST_DEVICE double2
curand_normal2_double(curandStatePhilox4_32_10_t *state) {
  double2 uniform = curand_uniform2_double(state);
  return __warpwave::boxMuller(uniform.x, uniform.y);
}

__WARPWAVE_HOST_DEVICE double4
curand_normal4_double(curandStatePhilox4_32_10_t *state) {
  double2 a = curand_normal2_double(state), b = curand_normal2_double(state);
  return make_double4(a.x, a.y, b.x, b.y);
}

// Log-normal numbers: `mean` and `stddev` are those of the logarithm.

template <class State>
__WARPWAVE_HOST_DEVICE float2 curand_log_normal2(State *state, float mean,
                                                 float stddev) {
  float2 x = curand_normal2(state);
  return make_float2(expf(mean + stddev * x.x), expf(mean + stddev * x.y));
}

template <class State>
__WARPWAVE_HOST_DEVICE double2 curand_log_normal2_double(State *state,
                                                         double mean,
                                                         double stddev) {
  double2 x = curand_normal2_double(state);
  return make_double2(exp(mean + stddev * x.x), exp(mean + stddev * x.y));
}

__WARPWAVE_HOST_DEVICE float4 curand_log_normal4(
    curandStatePhilox4_32_10_t *state, float mean, float stddev) {
  float2 a = curand_log_normal2(state, mean, stddev);
  float2 b = curand_log_normal2(state, mean, stddev);
  return make_float4(a.x, a.y, b.x, b.y);
}

__WARPWAVE_HOST_DEVICE double4 curand_log_normal4_double(
    curandStatePhilox4_32_10_t *state, double mean, double stddev) {
  double2 a = curand_log_normal2_double(state, mean, stddev);
  double2 b = curand_log_normal2_double(state, mean, stddev);
  return make_double4(a.x, a.y, b.x, b.y);
}

// Single numbers: the state keeps the other half of a pair for the next call.

namespace __warpwave {

template <class Real, class MakePair>
__WARPWAVE_HOST_DEVICE Real halfOfPair(int &held, Real &spare, SpareKind kind,
                                       MakePair makePair) {
  if (held == kind) {
    held = noSpare;
    return spare;
  }
  auto pair = makePair();
  held = kind;
  spare = pair.y;
  return pair.x;
}

} // namespace __warpwave

template <class State>
__WARPWAVE_HOST_DEVICE float curand_normal(State *state) {
  return __warpwave::halfOfPair(state->boxmuller_flag, state->boxmuller_extra,
                                __warpwave::spareNormal,
                                [=] { return curand_normal2(state); });
}

template <class State>
__WARPWAVE_HOST_DEVICE double curand_normal_double(State *state) {
  return __warpwave::halfOfPair(
      state->boxmuller_flag_double, state->boxmuller_extra_double,
      __warpwave::spareNormal, [=] { return curand_normal2_double(state); });
}

template <class State>
__WARPWAVE_HOST_DEVICE float curand_log_normal(State *state, float mean,
                                               float stddev) {
  return __warpwave::halfOfPair(
      state->boxmuller_flag, state->boxmuller_extra, __warpwave::spareLogNormal,
      [=] { return curand_log_normal2(state, mean, stddev); });
}

template <class State>
__WARPWAVE_HOST_DEVICE double
curand_log_normal_double(State *state, double mean, double stddev) {
  return __warpwave::halfOfPair(
      state->boxmuller_flag_double, state->boxmuller_extra_double,
      __warpwave::spareLogNormal,
      [=] { return curand_log_normal2_double(state, mean, stddev); });
}

#endif // WARPWAVE_RANDOM_CONTINUOUS_H
