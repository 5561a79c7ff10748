// WMMA and MFMA multiply matrices that are laid out as AMD's manuals say.
//
// RUN: %amdgpu-cxx -mcpu=%chip -O2 %s -o %t && %run hsa-run %t
// UNSUPPORTED: gfx1030

#include "Kernel.h"

static int a(U32 Row, U32 K) { return int(hash(Row, K) % 15) - 7; }
static int b(U32 K, U32 Column) { return int(hash(Column + 100, K) % 15) - 7; }
static int c(U32 Row, U32 Column) { return hash(Row + 200, Column) % 100; }

static int d(U32 Row, U32 Column, U32 Depth) {
  int Sum = c(Row, Column);
#pragma nounroll
  for (U32 K = 0; K < Depth; ++K)
    Sum += a(Row, K) * b(K, Column);
  return Sum;
}

template <typename T, unsigned Count, typename Fn>
static Vector<T, Count> fill(Fn Item) {
  Vector<T, Count> Items;
  for (unsigned I = 0; I < Count; ++I)
    Items[I] = Item(I);
  return Items;
}

/// A lane has `Inputs` elements, from `FirstK`, of its `Line` of A and of B. It
/// has `Outputs` elements of that column of D, in the rows that `RowOf` gives.
template <typename In, unsigned Inputs, typename Out, unsigned Outputs,
          typename RowFn, typename ProductFn>
static void check(Thread &T, U32 Depth, U32 Line, U32 FirstK, RowFn RowOf,
                  ProductFn Multiply, U32 Source = __builtin_LINE()) {
  Vector<Out, Outputs> D =
      Multiply(fill<In, Inputs>([&](U32 I) { return a(Line, FirstK + I); }),
               fill<In, Inputs>([&](U32 I) { return b(FirstK + I, Line); }),
               fill<Out, Outputs>([&](U32 I) { return c(RowOf(I), Line); }));
  for (unsigned I = 0; I < Outputs; ++I)
    T.expect<Out>(D[I], d(RowOf(I), Line, Depth), Source);
}

static void test(Thread &T) {
  U32 Lane = T.Id % waveSize(), Line = Lane % 16, Part = Lane / 16;
#if defined(__GFX11__)
  auto Rows = [&](U32 I) { return 2 * I + Part; };
  check<Half, 16, float, 8>(T, 16, Line, 0, Rows, [](auto A, auto B, auto C) {
    return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(A, B, C);
  });
  check<I8, 16, int, 8>(T, 16, Line, 0, Rows, [](auto A, auto B, auto C) {
    return __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(
        true, bitCast<Vector<int, 4>>(A), true, bitCast<Vector<int, 4>>(B), C,
        false);
  });
  check<Half, 16, Half, 8>(T, 16, Line, 0, Rows, [](auto A, auto B, auto C) {
    Vector<Half, 16> D = __builtin_amdgcn_wmma_f16_16x16x16_f16_w32(
        A, B, C.s0011223344556677, true);
    return D.odd;
  });
#elif defined(__GFX12__)
  auto Rows = [&](U32 I) { return 8 * Part + I; };
  check<Half, 8, float, 8>(
      T, 16, Line, 8 * Part, Rows, [](auto A, auto B, auto C) {
        return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(A, B, C);
      });
  check<Half, 8, Half, 8>(
      T, 16, Line, 8 * Part, Rows, [](auto A, auto B, auto C) {
        return __builtin_amdgcn_wmma_f16_16x16x16_f16_w32_gfx12(A, B, C);
      });
  check<I8, 8, int, 8>(T, 16, Line, 8 * Part, Rows, [](auto A, auto B, auto C) {
    return __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(
        true, bitCast<Vector<int, 2>>(A), true, bitCast<Vector<int, 2>>(B), C,
        false);
  });
#else
  check<Half, 4, float, 4>(
      T, 16, Line, 4 * Part, [&](U32 I) { return 4 * Part + I; },
      [](auto A, auto B, auto C) {
        return __builtin_amdgcn_mfma_f32_16x16x16f16(A, B, C, 0, 0, 0);
      });
  check<float, 1, float, 16>(
      T, 2, Lane % 32, Lane / 32,
      [&](U32 I) { return I / 4 * 8 + Lane / 32 * 4 + I % 4; },
      [](auto A, auto B, auto C) {
        return __builtin_amdgcn_mfma_f32_32x32x2f32(A.x, B.x, C, 0, 0, 0);
      });
  check<double, 1, double, 4>(
      T, 4, Line, Part, [&](U32 I) { return 4 * I + Part; },
      [](auto A, auto B, auto C) {
        return __builtin_amdgcn_mfma_f64_16x16x4f64(A.x, B.x, C, 0, 0, 0);
      });
  // Sixteen blocks, on the diagonal of a larger product. Then pairs of blocks share the second one's A.
  check<I8, 4, int, 4>(
      T, 4, Lane, 0, [&](U32 I) { return (Lane & ~3) + I; },
      [](auto A, auto B, auto C) {
        return __builtin_amdgcn_mfma_i32_4x4x4i8(bitCast<int>(A),
                                                 bitCast<int>(B), C, 0, 0, 0);
      });
  check<Half, 4, float, 4>(
      T, 4, Lane, 0, [&](U32 I) { return (Lane & ~7) + 4 + I; },
      [](auto A, auto B, auto C) {
        return __builtin_amdgcn_mfma_f32_4x4x4f16(A, B, C, 1, 1, 0);
      });
#endif
}
