// AMD's own wave reductions and scans, in ockl, give what loops give.
//
// RUN: %amdgpu-cxx %amd-libraries -mcpu=%chip -O2 %s -o %t && %run hsa-run %t
// RUN: %amdgpu-cxx %amd-libraries -mcpu=%chip -O2 -mwavefrontsize64 -DWAVE64 %s -o %t && %run hsa-run %t

#include "AmdLibraries.h"
#include "Kernel.h"

extern "C" {
I32 __ockl_wfred_add_i32(I32);
U64 __ockl_wfred_add_u64(U64);
float __ockl_wfred_add_f32(float);
double __ockl_wfred_add_f64(double);
Half __ockl_wfred_max_f16(Half);
I64 __ockl_wfred_min_i64(I64);
U32 __ockl_wfred_xor_u32(U32);
I32 __ockl_wfscan_add_i32(I32, bool);
U64 __ockl_wfscan_add_u64(U64, bool);
float __ockl_wfscan_add_f32(float, bool);
double __ockl_wfscan_add_f64(double, bool);
U32 __ockl_wfscan_max_u32(U32, bool);
U32 __ockl_wfscan_or_u32(U32, bool);
U32 __ockl_activelane_u32();
}

/// Floats get small integers, whose sums are exact in any order.
template <typename T> static T valueOf(U32 Id) {
  if constexpr (__is_floating_point(T))
    return hash(Id) % 1000;
  else
    return T(U64(hash(Id, 1)) << 32 | hash(Id)) / 64;
}

/// Combines the values of the threads in [Begin, End).
template <typename T, typename Fn>
static T fold(U32 Begin, U32 End, Fn Combine, T Sum = 0) {
#pragma nounroll
  for (U32 Id = Begin; Id < End; ++Id)
    Sum = Combine(Sum, valueOf<T>(Id));
  return Sum;
}

static void test(Thread &T) {
  U32 First = T.Id & -waveSize(), End = First + waveSize();
  auto Add = [](auto A, auto B) { return A + B; };
  auto Max = [](auto A, auto B) { return A > B ? A : B; };
  auto Min = [](auto A, auto B) { return A < B ? A : B; };

  T.expect(__ockl_wfred_add_i32(valueOf<I32>(T.Id)),
           fold<I32>(First, End, Add));
  T.expect(__ockl_wfred_add_u64(valueOf<U64>(T.Id)),
           fold<U64>(First, End, Add));
  T.expect(__ockl_wfred_add_f32(valueOf<float>(T.Id)),
           fold<float>(First, End, Add));
  T.expect(__ockl_wfred_add_f64(valueOf<double>(T.Id)),
           fold<double>(First, End, Add));
  T.expect(__ockl_wfred_max_f16(valueOf<Half>(T.Id)),
           fold<Half>(First, End, Max));
  T.expect(__ockl_wfred_min_i64(valueOf<I64>(T.Id)),
           fold<I64>(First, End, Min, INT64_MAX));
  T.expect(__ockl_wfred_xor_u32(valueOf<U32>(T.Id)),
           fold<U32>(First, End, [](U32 A, U32 B) { return A ^ B; }));

  for (U32 Inclusive = 0; Inclusive < 2; ++Inclusive) {
    End = T.Id + Inclusive;
    T.expect(__ockl_wfscan_add_i32(valueOf<I32>(T.Id), Inclusive),
             fold<I32>(First, End, Add));
    T.expect(__ockl_wfscan_add_u64(valueOf<U64>(T.Id), Inclusive),
             fold<U64>(First, End, Add));
    T.expect(__ockl_wfscan_add_f32(valueOf<float>(T.Id), Inclusive),
             fold<float>(First, End, Add));
    T.expect(__ockl_wfscan_add_f64(valueOf<double>(T.Id), Inclusive),
             fold<double>(First, End, Add));
    T.expect(__ockl_wfscan_max_u32(valueOf<U32>(T.Id), Inclusive),
             fold<U32>(First, End, Max));
    T.expect(__ockl_wfscan_or_u32(valueOf<U32>(T.Id), Inclusive),
             fold<U32>(First, End, [](U32 A, U32 B) { return A | B; }));
  }

  if (T.Id % 3 == First % 3)
    T.expect(__ockl_activelane_u32(), (T.Id - First) / 3);
}
