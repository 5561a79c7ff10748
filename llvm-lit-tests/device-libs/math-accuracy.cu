// Sweeps each inexact math function against a long double reference, within the
// bounds of CUDA's programming guide. An argument sets the number of samples,
// and then the worst error of every function is printed.
// RUN: nvcc --extended-lambda -I%support %s -o %t && %run %t

#include "Inputs/sweep.h"

const Wide pi = 3.14159265358979323846264338327950288L;

Wide sinPi(Wide x) {
  Wide r = remainderl(x, 2);
  r = fabsl(r) > 0.5L ? copysignl(1, r) - r : r;
  return r == 0 ? copysignl(0, x) : sinl(pi * r);
}
Wide cosPi(Wide x) { return sinPi(0.5L - fabsl(remainderl(x, 2))); }

// The x in [0, 64] at which an increasing function reaches `goal`.
template <class Function> Wide solve(Function function, Wide goal) {
  Wide high = 64;
  while (high > 0 && function(high / 16) > goal)
    high /= 16;
  Wide x = 0;
  for (int bit = 0; bit < 70; bit++)
    if (high /= 2, function(x + high) <= goal)
      x += high;
  return x;
}
Wide erfInv(Wide y);
Wide erfcInv(Wide y) {
  if (y > 0.5L)
    return y > 1.5L ? -erfcInv(2 - y) : erfInv(1 - y);
  return y > 0    ? solve([](Wide x) { return -erfcl(x); }, -y)
         : y == 0 ? INFINITY
                  : NAN;
}
Wide erfInv(Wide y) {
  if (fabsl(y) < 1e-12L)
    return y * sqrtl(pi) / 2;
  return copysignl(fabsl(y) <= 0.5L
                       ? solve([](Wide x) { return erfl(x); }, fabsl(y))
                       : erfcInv(1 - fabsl(y)),
                   y);
}

// A continued fraction for large arguments.
Wide erfcScaled(Wide x) {
  if (x < 3)
    return x < -99 ? INFINITY
                   : expl(x * x) * erfcl(x) * (1 + fmal(x, x, -(x * x)));
  Wide tail = x;
  for (int k = 200; k > 0; k--)
    tail = x + k / 2.0L / tail;
  return 1 / (sqrtl(pi) * tail);
}

// The error of x / sqrt(2) would be magnified, so it is corrected for.
Wide normalCdf(Wide x) {
  Wide root = sqrtl(0.5L), t = -x * root;
  if (!(t > 1 && t < 99))
    return erfcl(t) / 2;
  return erfcScaled(t) * expl(-(x * x) / 2) * (1 - fmal(x, x, -(x * x)) / 2) /
         2;
}

Wide besselI(int order, Wide x) {
  if (!(fabsl(x) < 800))
    return (order ? x : fabsl(x)) * INFINITY;
  Wide term = order ? x / 2 : 1, sum = term;
  for (int k = 1; fabsl(term) > fabsl(sum) * 1e-22L; k++)
    sum += term *= x * x / 4 / k / (k + order);
  return sum;
}

Wide length(Wide x, Wide y, Wide z, Wide w = 0) {
  return hypotl(hypotl(x, y), hypotl(z, w));
}

// Sweeps an expression in x, y and z over [low, high] and over all magnitudes.
#define SWEEP(Real, low, high, bound, call, ...)                               \
  sweep<Real>(                                                                 \
      #call, low, high,                                                        \
      [] __device__(Real x, Real y, Real z) -> Real {                          \
        Real s, c, v[] = {x, y, z};                                            \
        (void)s, (void)c, (void)v;                                             \
        return call;                                                           \
      },                                                                       \
      [](Wide x, Wide y, Wide z) -> Wide { return __VA_ARGS__; },              \
      [](Wide x, Wide exact) -> Bound { return bound; })
#define BOTH(name, arguments, low, high, floatBound, doubleBound, ...)         \
  SWEEP(float, low, high, floatBound, name##f arguments, __VA_ARGS__);         \
  SWEEP(double, low, high, doubleBound, name arguments, __VA_ARGS__)

void elementary() {
  BOTH(rsqrt, (x), 0, 9, 2, 1, 1 / sqrtl(x));
  BOTH(cbrt, (x), -9, 9, 1, 1, cbrtl(x));
  BOTH(rcbrt, (x), -9, 9, 1, 1, 1 / cbrtl(x));
  BOTH(hypot, (x, y), -9, 9, 3, 2, hypotl(x, y));
  BOTH(rhypot, (x, y), -9, 9, 2, 1, 1 / hypotl(x, y));
  BOTH(norm3d, (x, y, z), -9, 9, 3, 2, length(x, y, z));
  BOTH(rnorm3d, (x, y, z), -9, 9, 2, 1, 1 / length(x, y, z));
  BOTH(norm4d, (x, y, z, x), -9, 9, 3, 2, length(x, y, z, x));
  BOTH(rnorm4d, (x, y, z, x), -9, 9, 2, 1, 1 / length(x, y, z, x));
  BOTH(norm, (3, v), -9, 9, 3, 3, length(x, y, z));
  BOTH(rnorm, (3, v), -9, 9, 3, 3, 1 / length(x, y, z));
  BOTH(exp, (x), -110, 90, 2, 1, expl(x));
  BOTH(exp2, (x), -160, 130, 2, 1, exp2l(x));
  BOTH(exp10, (x), -50, 40, 2, 1, exp10l(x));
  BOTH(expm1, (x), -3, 3, 1, 1, expm1l(x));
  BOTH(log, (x), 0, 3, 1, 1, logl(x));
  BOTH(log2, (x), 0, 3, 1, 1, log2l(x));
  BOTH(log10, (x), 0, 3, 2, 1, log10l(x));
  BOTH(log1p, (x), -1, 2, 1, 1, log1pl(x));
  BOTH(pow, (x, y), 0, 30, 4, 2, powl(x, y));
  BOTH(pow, (x, 2), -9, 9, 4, 2, x * x);
}

void trigonometric() {
  BOTH(sin, (x), -99, 99, 2, 2, sinl(x));
  BOTH(cos, (x), -99, 99, 2, 2, cosl(x));
  BOTH(tan, (x), -99, 99, 4, 2, tanl(x));
  BOTH(sinpi, (x), -9, 9, 1, 2, sinPi(x));
  BOTH(cospi, (x), -9, 9, 1, 2, cosPi(x));
  SWEEP(float, -99, 99, 2, (sincosf(x, &s, &c), x < 1 ? s : c),
        x < 1 ? sinl(x) : cosl(x));
  SWEEP(double, -99, 99, 2, (sincos(x, &s, &c), x < 1 ? s : c),
        x < 1 ? sinl(x) : cosl(x));
  SWEEP(float, -9, 9, 1, (sincospif(x, &s, &c), x < 1 ? s : c),
        x < 1 ? sinPi(x) : cosPi(x));
  SWEEP(double, -9, 9, 2, (sincospi(x, &s, &c), x < 1 ? s : c),
        x < 1 ? sinPi(x) : cosPi(x));
  BOTH(asin, (x), -1, 1, 2, 2, asinl(x));
  BOTH(acos, (x), -1, 1, 2, 2, acosl(x));
  BOTH(atan, (x), -9, 9, 2, 2, atanl(x));
  BOTH(atan2, (x, y), -9, 9, 3, 2, atan2l(x, y));
  BOTH(sinh, (x), -90, 90, 3, 2, sinhl(x));
  BOTH(cosh, (x), -90, 90, 2, 1, coshl(x));
  BOTH(tanh, (x), -4, 4, 2, 1, tanhl(x));
  BOTH(asinh, (x), -9, 9, 3, 3, asinhl(x));
  BOTH(acosh, (x), 1, 3, 4, 3, acoshl(x));
  BOTH(atanh, (x), -1, 1, 3, 2, atanhl(x));
}

void special() {
  BOTH(erf, (x), -4, 4, 2, 2, erfl(x));
  BOTH(erfc, (x), -2, 28, 4, 5, erfcl(x));
  BOTH(erfinv, (x), -1, 1, 2, 5, erfInv(x));
  BOTH(erfcinv, (x), 0, 2, 4, 6, erfcInv(x));
  BOTH(erfcx, (x), -10, 30, 4, 4, erfcScaled(x));
  BOTH(normcdf, (x), -15, 5, 5, 5, normalCdf(x));
  BOTH(normcdfinv, (x), 0, 1, 5, 8, 0 - sqrtl(2) * erfcInv(2 * x));
  // There is no bound among the zeros of lgamma.
  BOTH(lgamma, (x), -3, 12, x > -10.001 && x < -2.264 ? Bound(6, 1e-5) : 6,
       x > -23.0001 && x < -2.2637 ? Bound(4, 1e-13) : 4, lgammal(x));
  BOTH(tgamma, (x), -40, 40, 5, 10, tgammal(x));
  BOTH(j0, (x), -16, 16, fabsl(x) < 8 ? 9 : Bound(0, 2.2e-6),
       fabsl(x) < 8 ? 7 : Bound(0, 5e-12), j0l(x));
  BOTH(j1, (x), -16, 16, fabsl(x) < 8 ? 9 : Bound(0, 2.2e-6),
       fabsl(x) < 8 ? 7 : Bound(0, 5e-12), j1l(x));
  BOTH(y0, (x), 0, 16, x < 8 ? 9 : Bound(0, 2.2e-6),
       x < 8 ? 7 : Bound(0, 5e-12), y0l(x));
  BOTH(y1, (x), 0, 16, x < 8 ? 9 : Bound(0, 2.2e-6),
       x < 8 ? 7 : Bound(0, 5e-12), y1l(x));
  BOTH(jn, (128, x), -200, 200, Bound(0, 2.2e-6), Bound(0, 5e-12), jnl(128, x));
  BOTH(jn, (3, x), -9, 9, Bound(0, 2.2e-6), Bound(0, 5e-12), jnl(3, x));
  BOTH(yn, (8, x), 0, 30, x < 8 ? 22 : Bound(0, 2.2e-6),
       x < 12 ? Bound(22, 5e-12) : Bound(0, 5e-12), ynl(8, x));
  BOTH(cyl_bessel_i0, (x), -30, 30, 6, 6, besselI(0, x));
  BOTH(cyl_bessel_i1, (x), -30, 30, 6, 6, besselI(1, x));
}

// The fast functions have bounds on a limited range only.
#define FAST(low, high, bound, call, ...)                                      \
  SWEEP(float, low, high,                                                      \
        x >= low && x <= high ? Bound(bound) : Bound::none(), call,            \
        __VA_ARGS__)

void fast() {
  FAST(-3.14, 3.14, Bound(0, exp2l(-21.41)), __sinf(x), sinl(x));
  FAST(-3.14, 3.14, Bound(0, exp2l(-21.19)), __cosf(x), cosl(x));
  FAST(-3.14, 3.14, Bound(0, exp2l(-20.3)), (__sincosf(x, &s, &c), s - c),
       sinl(x) - cosl(x));
  FAST(-1, 1, Bound(0, 4e-6), __tanf(x), tanl(x));
  FAST(-9, 9, Bound(0, fabsl(exact) / 2048), __tanhf(x), tanhl(x));
  FAST(-80, 80, 2 + floorl(fabsl(1.173L * x)), __expf(x), expl(x));
  FAST(-30, 30, 2 + floorl(fabsl(2.97L * x)), __exp10f(x), exp10l(x));
  FAST(0, 9, x >= 0.5 && x <= 2 ? Bound(0, exp2l(-21.41)) : 3, __logf(x),
       logl(x));
  FAST(0, 9, x >= 0.5 && x <= 2 ? Bound(0, exp2l(-22)) : 2, __log2f(x),
       log2l(x));
  FAST(0, 9, x >= 0.5 && x <= 2 ? Bound(0, exp2l(-24)) : 3, __log10f(x),
       log10l(x));
  FAST(0.1, 9, 16, __powf(x, 1.5f), powl(x, 1.5L));
  FAST(0.1, 9, 2, __fdividef(3, x), 3 / x);
}

// What CUDA adds to the host's C library.
#define HOST(name, low, high, ...)                                             \
  sweepHost<float>(                                                            \
      "host " #name "f", low, high, [](float x) { return name##f(x); },        \
      __VA_ARGS__);                                                            \
  sweepHost<double>(                                                           \
      "host " #name, low, high, [](double x) { return name(x); }, __VA_ARGS__)

void host() {
  HOST(rsqrt, 0, 9, [](Wide x) { return 1 / sqrtl(x); });
  HOST(rcbrt, -9, 9, [](Wide x) { return 1 / cbrtl(x); });
  HOST(sinpi, -9, 9, sinPi);
  HOST(cospi, -9, 9, cosPi);
  HOST(erfinv, -1, 1, erfInv);
  HOST(erfcinv, 0, 2, erfcInv);
  HOST(erfcx, -10, 30, erfcScaled);
  HOST(normcdf, -15, 5, normalCdf);
  HOST(normcdfinv, 0, 1, [](Wide x) { return 0 - sqrtl(2) * erfcInv(2 * x); });
}

int main(int argc, char **argv) {
  if (argc > 1) {
    samples = atoi(argv[1]);
    verbose = true;
  }
  elementary();
  trigonometric();
  special();
  fast();
  host();
  return failures != 0;
}
