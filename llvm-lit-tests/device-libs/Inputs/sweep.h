// Measures the error of a function over many arguments.
#pragma once

#include "support.h"

#include <cmath>
#include <limits>
#include <random>

typedef long double Wide;

inline int samples = 4096, failures;
inline bool verbose;

// A result passes if it is within either of these.
struct Bound {
  Wide ulps, absolute;
  Bound(Wide ulps, Wide absolute = -1) : ulps(ulps), absolute(absolute) {}
  static Bound none() { return INFINITY; }
};

// As in CUDA's tables, the distance from the correctly rounded result. A zero
// must have the right sign, unless it comes of an underflow.
template <class Real> Wide ulpError(Real got, Wide exact) {
  typedef std::conditional_t<sizeof(Real) == 4, int, long> Bits;
  Real rounded = Real(exact);
  if (std::isnan(got) || std::isnan(rounded))
    return std::isnan(got) && std::isnan(rounded) ? 0 : INFINITY;
  if (exact == 0 && got == 0)
    return std::signbit(got) == std::signbit(rounded) ? 0 : INFINITY;
  auto position = [](Real x) {
    Bits bits;
    memcpy(&bits, &x, sizeof x);
    return bits < 0 ? -Wide(bits & std::numeric_limits<Bits>::max())
                    : Wide(bits);
  };
  return fabsl(position(got) - position(rounded));
}

// Three arguments for each sample: pairs of special values, then in turn values
// in the range, values of moderate size, and values of any size.
template <class Real> std::vector<Real> arguments(double low, double high) {
  typedef std::numeric_limits<Real> Limits;
  const Real special[] = {0,
                          -Real(0),
                          1,
                          -1,
                          2,
                          -2,
                          0.5,
                          -0.5,
                          3,
                          -3,
                          Limits::infinity(),
                          -Limits::infinity(),
                          Limits::quiet_NaN(),
                          Limits::max(),
                          Limits::min(),
                          Limits::denorm_min()};
  std::mt19937_64 random(1);
  auto unit = [&] { return ldexpl(Wide(random()), -64); };
  std::vector<Real> all;
  for (int i = 0; i < samples; i++)
    for (int k = 0; k < 3; k++) {
      int exponent = int(random() % (2 * Limits::max_exponent + 20)) -
                     Limits::max_exponent - 20;
      Wide sign = random() % 2 ? 1 : -1;
      all.push_back(Real(
          i < 256     ? special[(k == 1 ? i / 16 : i) % 16]
          : i % 4 < 2 ? low + (high - low) * unit()
                      : sign * ldexpl(1 + unit(),
                                      i % 4 == 2 ? exponent % 11 : exponent)));
    }
  return all;
}

template <class Real>
void judge(const char *name, const std::vector<Real> &in,
           const std::vector<Real> &got, Wide (*reference)(Wide, Wide, Wide),
           Bound (*boundAt)(Wide, Wide)) {
  Wide worst = 0;
  int misses = 0;
  for (int i = 0; i < samples; i++) {
    const Real *v = &in[3 * i];
    Wide exact = reference(v[0], v[1], v[2]), error = ulpError(got[i], exact);
    Bound bound = boundAt(v[0], exact);
    if (std::isinf(bound.ulps) || fabsl(got[i] - exact) <= bound.absolute)
      continue;
    worst = std::max(worst, error);
    if (error > bound.ulps && misses++ < 3)
      printf("FAILED: %s at %a, %a is %a, not %a\n", name, v[0], v[1], got[i],
             Real(exact));
  }
  failures += misses;
  if (verbose || misses)
    printf("%s: %Lg ulp, %d beyond the bound\n", name, worst, misses);
}

template <class Real, class Function>
__global__ void apply(Function function, const Real *in, Real *out, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count)
    out[i] = function(in[3 * i], in[3 * i + 1], in[3 * i + 2]);
}

template <class Real, class Function>
void sweep(const char *name, double low, double high, Function function,
           Wide (*reference)(Wide, Wide, Wide), Bound (*boundAt)(Wide, Wide)) {
  std::vector<Real> values = arguments<Real>(low, high);
  Buffer<Real> in(values), out(samples);
  apply<<<(samples + 255) / 256, 256>>>(function, in.ptr, out.ptr, samples);
  judge(name, values, out.read(), reference, boundAt);
}

// The host's functions are held to two units in the last place.
template <class Real>
void sweepHost(const char *name, double low, double high,
               Real (*function)(Real), Wide (*reference)(Wide)) {
  static Wide (*current)(Wide);
  current = reference;
  std::vector<Real> in = arguments<Real>(low, high), out;
  for (int i = 0; i < samples; i++)
    out.push_back(function(in[3 * i]));
  judge(
      name, in, out, [](Wide x, Wide, Wide) { return current(x); },
      [](Wide, Wide) { return Bound(2); });
}
