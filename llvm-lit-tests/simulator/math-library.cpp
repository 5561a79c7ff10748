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

static void test(Thread &T) {
  testFor<float>(T);
  testFor<double>(T);
}
