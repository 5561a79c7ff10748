// AMD's math library, which relies on the special float instructions, agrees
// with the host's. Division and square root must be exact over the whole range.
//
// RUN: %host-cxx -O1 %s -o %t.so
// RUN: %amdgpu-cxx %amd-libraries -mcpu=%chip -O2 %s -o %t
// RUN: %run hsa-run %t host=%t.so groups=8

#include "AmdLibraries.h"
#include "Defined.h"

// The host computes both precisions in double.
#ifdef __AMDGCN__
#define FUNCTION(Name)                                                         \
  extern "C" float __ocml_##Name##_f32(float);                                 \
  extern "C" double __ocml_##Name##_f64(double);                               \
  static float Name##Of(float X) { return __ocml_##Name##_f32(X); }            \
  static double Name##Of(double X) { return __ocml_##Name##_f64(X); }
#else
#define FUNCTION(Name)                                                         \
  template <typename T> static T Name##Of(T X) { return __builtin_##Name(X); }
#endif
FUNCTION(sin)
FUNCTION(tan)
FUNCTION(exp)
FUNCTION(log)
FUNCTION(cbrt)
FUNCTION(atan)
FUNCTION(logb)

template <typename F> static void testFor(Thread &T) {
#pragma nounroll
  for (U32 I = 0; I < 20; ++I) {
    F X = anyValue<F>(hash(T.Id, I)), Y = anyValue<F>(hash(T.Id, I + 100));
    // The bounds are OpenCL's.
    T.record(sinOf(X), 4);
    T.record(tanOf(X), 5);
    T.record(expOf(X), 3);
    T.record(logOf(X), 3);
    T.record(cbrtOf(X), 4);
    T.record(atanOf(X), 5);
    T.record(logbOf(X));
    T.record(X / Y);
    T.record(__builtin_elementwise_sqrt(X));

    // Quotients at both ends of the range.
    constexpr F Tiny = sizeof(F) == 4 ? 0x1p-130 : 0x1p-1026;
    T.record(X * Tiny / Y);
    T.record(X / (Y * Tiny));
    T.record(X * Tiny / (Y * Tiny));
    T.record(X / (Y / 4096 / Tiny / 64));
  }
}

/// The instructions themselves are within a unit in the last place.
static void testTranscendentals(Thread &T) {
#pragma nounroll
  for (U32 I = 0; I < 40; ++I) {
    float Turns = float(hash(T.Id, I) % 0x1000000 | 1) * 0x1p-22f - 2,
          Power = Turns * 60,
          Positive = bitCast<float>(hash(I, T.Id) % 0x7f000000 + 0x800000),
          NearOne = 1 + Turns / 8;
#ifdef __AMDGCN__
    float Results[] = {
        __builtin_amdgcn_sinf(Turns), __builtin_amdgcn_cosf(Turns),
        __builtin_amdgcn_exp2f(Power), __builtin_amdgcn_logf(Positive),
        __builtin_amdgcn_logf(NearOne)};
#else
    double Angle = 6.283185307179586 * Turns;
    double Results[] = {__builtin_sin(Angle), __builtin_cos(Angle),
                        __builtin_exp2(Power), __builtin_log2(Positive),
                        __builtin_log2(NearOne)};
#endif
    for (float Result : Results)
      T.record(Result, 1);
  }
}

static void test(Thread &T) {
  testTranscendentals(T);
  testFor<float>(T);
  testFor<double>(T);
}
