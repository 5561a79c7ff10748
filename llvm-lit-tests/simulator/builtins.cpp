// Instructions that plain C++ seldom reaches compute what AMD's manuals say.
//
// RUN: %amdgpu-cxx -mcpu=%chip -O2 %s -o %t && %run hsa-run %t

#include "Defined.h"

using Half2 = Vector<Half, 2>;

template <typename T> static I64 part(U32 Packed, unsigned I) {
  return T(Packed >> I * Width<T>);
}
static I64 distance(I64 A, I64 B) { return A > B ? A - B : B - A; }
static I64 limit(I64 Value, I64 Low, I64 High) {
  return smaller(larger(Value, Low), High);
}

/// Keeps the compiler from folding an instruction, or from choosing it for the reference.
template <typename T> static T opaque(T Value) {
  asm("" : "+v"(Value));
  return Value;
}

template <typename Fn> static I64 sum(unsigned Count, Fn Term) {
  I64 Sum = 0;
#pragma nounroll
  for (unsigned I = 0; I < Count; ++I)
    Sum += Term(I);
  return Sum;
}

static void testIntegers(Thread &T, U32 A, U32 B, U32 C) {
  I64 Unsigned =
      C + sum(4, [&](int I) { return part<U8>(A, I) * part<U8>(B, I); });
  I64 Signed =
      I32(C) + sum(4, [&](int I) { return part<I8>(A, I) * part<I8>(B, I); });
  T.expect<U32>(__builtin_amdgcn_udot4(A, B, C, false), Unsigned);
  T.expect<U32>(__builtin_amdgcn_udot4(A, B, C, true),
                limit(Unsigned, 0, UINT32_MAX));
  T.expect<U32>(
      __builtin_amdgcn_udot8(A, B, C, false),
      C + sum(8, [&](int I) { return (A >> 4 * I & 15) * (B >> 4 * I & 15); }));
#if defined(__GFX11__) || defined(__GFX12__)
  T.expect<I32>(__builtin_amdgcn_sudot4(true, A, true, B, C, true),
                limit(Signed, INT32_MIN, INT32_MAX));
  T.expect<I32>(
      __builtin_amdgcn_sudot4(false, A, true, B, C, false),
      C + sum(4, [&](int I) { return part<U8>(A, I) * part<I8>(B, I); }));
#else
  T.expect<I32>(__builtin_amdgcn_sdot4(A, B, C, true),
                limit(Signed, INT32_MIN, INT32_MAX));
  T.expect<I32>(__builtin_amdgcn_sdot4(A, B, C, false), Signed);
  T.expect<I32>(
      __builtin_amdgcn_sdot2(bitCast<Vector<I16, 2>>(A),
                             bitCast<Vector<I16, 2>>(B), C, false),
      C + sum(2, [&](int I) { return part<I16>(A, I) * part<I16>(B, I); }));
#endif
  T.expect<U32>(__builtin_amdgcn_sad_u8(A, B, C),
                C + sum(4, [&](int I) {
                  return distance(part<U8>(A, I), part<U8>(B, I));
                }));
  T.expect<U32>(__builtin_amdgcn_sad_u16(A, B, C),
                C + sum(2, [&](int I) {
                  return distance(part<U16>(A, I), part<U16>(B, I));
                }));
  T.expect<U32>(
      __builtin_amdgcn_lerp(A, B, C), sum(4, [&](int I) {
        return (part<U8>(A, I) + part<U8>(B, I) + part<U8>(C, I) % 2) / 2
               << 8 * I;
      }));
  T.expect<U32>(__builtin_amdgcn_alignbyte(A, B, C),
                (U64(A) << 32 | B) >> 8 * (C % 4));
  T.expect(bitCast<U32>(__builtin_amdgcn_cvt_pk_i16(A, B)),
           U16(limit(I32(A), -32768, 32767)) | limit(I32(B), -32768, 32767)
                                                   << 16);
}

static void testKnownValues(Thread &T) {
  U32 High = opaque(0x8877e655), Low = opaque(0x4433a211);
  T.expect<U32>(__builtin_amdgcn_perm(High, Low, 0x07040300), 0x88554411);
  T.expect<U32>(__builtin_amdgcn_perm(High, Low, 0x0b0a0908), 0xffff00ff);
  T.expect<U32>(__builtin_amdgcn_perm(High, Low, 0x0c0d0cff), 0x00ff00ff);
  T.expect<U32>(__builtin_amdgcn_ubfe(High, 28, opaque(8)), 8);
  T.expect<I32>(__builtin_amdgcn_sbfe(High, 28, opaque(8)), -8);
  T.expect<I32>(__builtin_amdgcn_sbfe(High, 4, opaque(32)), 0);

  Half2 Pair = opaque(Half2{1.5, -2});
  T.expect(__builtin_amdgcn_fdot2(Pair, Half2{4, 0.25}, 10, false), 15.5f);
  T.expect(__builtin_fmaf(Pair.y, opaque(3.f), -Pair.x), -7.5f);
  T.expect(bitCast<U32>(__builtin_amdgcn_cvt_pkrtz(opaque(1.0019f), -1e9f)),
           0xfbff3c01);
  T.expect(bitCast<U32>(__builtin_amdgcn_cvt_pknorm_i16(opaque(-2.f), 0.25f)),
           0x20008001);
  T.expect(__builtin_amdgcn_fmed3f(opaque(1.5f) * 3, 0, 1), 1.f);
  T.expect(__builtin_amdgcn_fractf(opaque(-1e-20f)), 0x1.fffffep-1f);
  T.expect(__builtin_amdgcn_frexp_expf(opaque(0x1p-140f)), -139);
  T.expect(__builtin_amdgcn_sinf(opaque(0.75f)), -1.f);
  T.expect(__builtin_amdgcn_cosf(opaque(2.5f)), -1.f);
  // The transcendental unit flushes denormals.
  T.expect(__builtin_amdgcn_rcpf(opaque(0x1p127f)), 0.f);
  T.expect(__builtin_amdgcn_logf(opaque(0x1p-130f)), -__builtin_inff());
  T.expect(__builtin_amdgcn_logf(opaque(-1.f)), __builtin_nanf(""));
  T.expect(__builtin_amdgcn_logf(opaque(__builtin_inff())), __builtin_inff());
  T.expect(__builtin_amdgcn_exp2f(opaque(128.f)), __builtin_inff());
  T.expect(__builtin_amdgcn_exp2f(opaque(-__builtin_inff())), 0.f);
  T.expect(__builtin_amdgcn_exp2f(opaque(-126.f)), 0x1p-126f);
  // Rounding through a float would lose the 2^-24, and give 2048.
  Half2 Tie = opaque(Half2{683, 0x1p-24});
  T.expect(__builtin_fmaf16(Tie.x, 3, Tie.y), 2050);
#if defined(__gfx942__)
  T.expect<U32>(
      __builtin_amdgcn_cvt_pk_fp8_f32(opaque(1.f), -240.f, 0x1234, true),
      0xff401234);
  T.expect(__builtin_amdgcn_cvt_f32_bf8(opaque(0x00420000), 2), 1.5f);
#elif defined(__GFX12__)
  T.expect<U32>(
      __builtin_amdgcn_cvt_pk_fp8_f32(opaque(1.f), -448.f, 0x1234, true),
      0xfe381234);
  T.expect(__builtin_amdgcn_cvt_f32_bf8(opaque(0x003e0000), 2), 1.5f);
#endif
}

/// Runs an instruction with the low byte of MODE changed.
#define IN_MODE(Mode, Instruction, Result, ...)                                \
  asm volatile("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 8), " #Mode           \
               "\n" Instruction                                                \
               "\ns_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 8), 0xf0"           \
               : "=v"(Result)                                                  \
               : __VA_ARGS__)

static void testModes(Thread &T) {
  float Single;
  double Double;
  IN_MODE(0xf1, "v_add_f32 %0, 1.0, %1", Single, "v"(1e-20f));
  T.expect(Single, 0x1.000002p0f);
  IN_MODE(0xf1, "v_add_f64 %0, 1.0, %1", Double, "v"(1e-20));
  T.expect(Double, 1.0);
  IN_MODE(0xf8, "v_add_f64 %0, 1.0, %1", Double, "v"(-1e-20));
  T.expect(Double, 0x1.fffffffffffffp-1);
  IN_MODE(0xf2, "v_cvt_f32_u32 %0, %1", Single, "v"(UINT32_MAX));
  T.expect(Single, 0x1.fffffep31f);
  IN_MODE(0xc0, "v_mul_f32 %0, 0.5, %1", Single, "v"(-0x1p-126f));
  T.expect(Single, -0.f);
  IN_MODE(0xc0, "v_div_fixup_f32 %0, %1, 1.0, %2", Single,
          "v"(__builtin_nanf("")), "v"(0x1p-127f));
  T.expect(Single, 0.f);
  IN_MODE(0xc0, "v_mul_f64 %0, 0.5, %1 clamp", Double, "v"(0x1p-1022));
  T.expect(Double, 0x1p-1023);
}

static void test(Thread &T) {
  testIntegers(T, anyValue<U32>(T.Id), anyValue<U32>(T.Id + 1000),
               anyValue<U32>(T.Id + 2000));
  testKnownValues(T);
  testModes(T);
}
