// Checks float and double math functions and approximate instructions against
// their documented error bounds.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/math-functions.out -

#include "support.h"
#include <algorithm>
#include <cmath>

constexpr int N = 96;
typedef long double Wide;

// The error in units in the last place, measured from the correctly rounded result.
template <class T> Wide ulps(T got, Wide exact) {
  T rounded = (T)exact;
  if (got == rounded)
    return 0;
  return fabsl((Wide)got - rounded) /
         (std::nextafter(std::fabs(rounded), (T)INFINITY) - std::fabs(rounded));
}

struct Test {
  const char *label;
  bool (*passes)();
};
static std::vector<Test> tests;

// x runs over [LOW, HIGH] and y over [0.25, 4]; OK compares `got` with `exact`.
#define BOUND(NAME, T, LOW, HIGH, DEVICE, HOST, OK)                            \
  __global__ void NAME##Kernel(const T *xs, const T *ys, T *out) {             \
    [[maybe_unused]] T x = xs[threadIdx.x], y = ys[threadIdx.x];               \
    out[threadIdx.x] = DEVICE;                                                 \
  }                                                                            \
  static bool NAME##Passes() {                                                 \
    std::vector<T> xs = pattern<T>(N, 1, 1, 999999),                           \
                   ys = pattern<T>(N, 2, 250000, 4000000);                     \
    for (int i = 0; i < N; i++)                                                \
      xs[i] = T(LOW + (HIGH - (LOW)) * (xs[i] / 1e6)), ys[i] /= T(1e6);        \
    Buffer<T> dx(xs), dy(ys), out(N);                                          \
    NAME##Kernel<<<1, N>>>(dx, dy, out);                                       \
    std::vector<T> results = out.read();                                       \
    for (int i = 0; i < N; i++) {                                              \
      [[maybe_unused]] Wide x = xs[i], y = ys[i], exact = HOST;                \
      T got = results[i];                                                      \
      if (!(OK))                                                               \
        return false;                                                          \
    }                                                                          \
    return true;                                                               \
  }                                                                            \
  static const bool NAME##Added =                                              \
      (tests.push_back(                                                        \
           {#DEVICE " on [" #LOW ", " #HIGH "], " #OK, NAME##Passes}),         \
       true);
#define BOTH(F, ARGS, LOW, HIGH, HOST, FLOAT_ULPS, DOUBLE_ULPS)                \
  BOUND(F##Float, float, LOW, HIGH, F##f ARGS, HOST,                           \
        ulps(got, exact) <= FLOAT_ULPS)                                        \
  BOUND(F##Double, double, LOW, HIGH, F ARGS, HOST,                            \
        ulps(got, exact) <= DOUBLE_ULPS)

BOTH(sin, (x), -1e6, 1e6, sinl(x), 2, 2)
BOTH(cos, (x), -10, 10, cosl(x), 2, 2)
BOTH(tan, (x), -100, 100, tanl(x), 4, 2)
BOTH(asin, (x), -1, 1, asinl(x), 2, 2)
BOTH(atan2, (x, y), -9, 9, atan2l(x, y), 3, 2)
BOTH(exp, (x), -100, 80, expl(x), 2, 1)
BOTH(exp2, (x), -30, 30, exp2l(x), 2, 1)
BOTH(expm1, (x), -0.01, 0.01, expm1l(x), 1, 1)
BOTH(log, (x), 0, 3, logl(x), 1, 1)
BOTH(log10, (x), 0, 1e9, log10l(x), 2, 1)
BOTH(log1p, (x), -0.5, 0.5, log1pl(x), 1, 1)
BOTH(pow, (y, x), -20, 20, powl(y, x), 4, 2)
BOTH(tanh, (x), -4, 4, tanhl(x), 2, 1)
BOTH(erf, (x), -3, 3, erfl(x), 2, 2)
BOTH(cbrt, (x), -1000, 1000, cbrtl(x), 1, 1)
BOTH(rsqrt, (x), 0, 1000, 1 / sqrtl(x), 2, 1)
BOTH(sqrt, (x), 0, 1000, sqrtl(x), 0, 0)
BOTH(fmod, (x, y), -1e5, 1e5, fmodl(x, y), 0, 0)
BOTH(tgamma, (x), 0, 20, tgammal(x), 5, 10)
BOUND(fastSin, float, -3.14, 3.14, __sinf(x), sinl(x),
      fabsl(got - exact) <= exp2l(-21.41))
BOUND(fastExp, float, -20, 20, __expf(x), expl(x),
      ulps(got, exact) <= 2 + floorl(fabsl(1.173 * x)))
BOUND(fastLog, float, 0.5, 2, __logf(x), logl(x),
      fabsl(got - exact) <= exp2l(-21.41))
BOUND(fastDivide, float, -1000, 1000, __fdividef(x, y), x / y,
      ulps(got, exact) <= 2)

#define APPROXIMATE(NAME, TEXT)                                                \
  __device__ float NAME(float x) {                                             \
    asm(TEXT " %0, %0;" : "+f"(x));                                            \
    return x;                                                                  \
  }
APPROXIMATE(rcp_approx, "rcp.approx.ftz.f32")
APPROXIMATE(ex2_approx, "ex2.approx.f32")
APPROXIMATE(tanh_approx, "tanh.approx.f32")
BOUND(ptxRcp, float, 1, 500, rcp_approx(x), 1 / x, ulps(got, exact) <= 1)
BOUND(ptxEx2, float, -50, 50, ex2_approx(x), exp2l(x), ulps(got, exact) <= 2)
BOUND(ptxTanh, float, -5, 5, tanh_approx(x), tanhl(x),
      fabsl(got / exact - 1) <= exp2l(-11))

// clang-format off
#define SPECIAL_CASES(X)                                                                                            \
  X(logf(zero)) X(log(-one)) X(expf(-inf)) X(powf(-one, inf)) X(pow(nan, zero)) X(powf(-zero, -one)) X(sinf(-zero)) \
  X(cosf(inf)) X(rsqrtf(-zero)) X(tanhf(-inf)) X(fmaxf(nan, one)) X(hypotf(inf, nan)) X(roundf(2.5f * one))         \
  X(rintf(2.5f * one)) X(ceilf(-0.5f * one)) X(erfcf(-inf)) X(sinpif(one)) X(ldexpf(one, -149))
// clang-format on

__global__ void special(float zero, float one, float inf, float nan,
                        double *out) {
#define STORE(E) *out++ = E;
  SPECIAL_CASES(STORE)
}

int main() {
  for (const Test &test : tests)
    printf("%s: %s\n", test.label, test.passes() ? "pass" : "FAIL");
  Buffer<double> out(32);
  special<<<1, 1>>>(0, 1, INFINITY, NAN, out);
  std::vector<double> v = out.read();
  int i = 0;
#define PRINT(E)                                                               \
  printf("%s = %g\n", #E, std::isnan(v[i]) ? (double)NAN : v[i]), i++;
  SPECIAL_CASES(PRINT)
  return 0;
}
