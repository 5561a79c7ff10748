// Checks the half and bfloat16 headers on edge-case operands, and wmma matrix
// products of small integers.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/math-half-wmma.out -

#include "Inputs/forms.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

__device__ __half h(u16 bits) { return __ushort_as_half(bits); }
__device__ __half2 h2(u32 bits) {
  return __halves2half2(h(bits & 0xffff), h(bits >> 16));
}
__device__ __nv_bfloat16 bf(u16 bits) { return __ushort_as_bfloat16(bits); }

// The lines are labels of the recorded output, too.
// clang-format off
EXPR1(F16, F32, __float2half(a))
EXPR1(F16, F32, __float2half_rz(a))
EXPR1(F16, F64, __double2half(a))
EXPR1(F32, F16, __half2float(h(a)))
EXPR1(I32, F16, __half2int_rn(h(a)))
EXPR1(F16, F16, hfloor(h(a)))
EXPR1(F16, F16, htrunc(h(a)))
EXPR1(F16, F16, __habs(h(a)))
EXPR2(F16, F16, F16, __hadd(h(a), h(b)))
EXPR2(F16, F16, F16, __hmul(h(a), h(b)))
EXPR2(F16, F16, F16, __hadd_sat(h(a), h(b)))
EXPR2(F16, F16, F16, __hmax(h(a), h(b)))
EXPR2(F16, F16, F16, __hmin_nan(h(a), h(b)))
EXPR2(F16, F16, F16, h(a) - h(b))
EXPR2(I32, F16, F16, (int)__hlt(h(a), h(b)))
EXPR2(I32, F16, F16, (int)__hneu(h(a), h(b)))
EXPR3(F16, F16, F16, F16, __hfma(h(a), h(b), h(c)))
EXPR2(F16X2, F32, F32, __floats2half2_rn(a, b))
EXPR2(F16X2, F16X2, F16X2, __hadd2(h2(a), h2(b)))
EXPR2(F16X2, F16X2, F16X2, __hmul2(h2(a), h2(b)))
EXPR2(F16X2, F16X2, F16X2, __hlt2(h2(a), h2(b)))
EXPR2(F16X2, F16X2, F16X2, __lows2half2(h2(a), h2(b)))
EXPR3(F16X2, F16X2, F16X2, F16X2, __hfma2(h2(a), h2(b), h2(c)))
EXPR1(BF16, F32, __float2bfloat16(a))
EXPR1(BF16, F32, __float2bfloat16_rz(a))
EXPR1(F32, BF16, __bfloat162float(bf(a)))
EXPR2(BF16, BF16, BF16, __hadd(bf(a), bf(b)))
EXPR2(BF16, BF16, BF16, __hmul(bf(a), bf(b)))
EXPR2(BF16, BF16, BF16, __hmin(bf(a), bf(b)))
EXPR3(BF16, BF16, BF16, BF16, __hfma(bf(a), bf(b), bf(c)))
// clang-format on

using namespace nvcuda;

// Two warps each compute one M x N tile of D = 2 * (A * B + C), with K = 32.
template <int M, int N, class In, class Acc, class LayoutB>
__global__ void product(const In *a, const In *b, const Acc *c, Acc *d) {
  int warp = threadIdx.x / 32;
  wmma::fragment<wmma::matrix_a, M, N, 16, In, wmma::row_major> fa;
  wmma::fragment<wmma::matrix_b, M, N, 16, In, LayoutB> fb;
  wmma::fragment<wmma::accumulator, M, N, 16, Acc> sum;
  wmma::load_matrix_sync(sum, c + warp * M * N, N, wmma::mem_row_major);
  for (int k = 0; k < 2; k++) {
    wmma::load_matrix_sync(fa, a + (warp * 2 + k) * M * 16, 16);
    wmma::load_matrix_sync(fb, b + k * 1024, 32);
    wmma::mma_sync(sum, fa, fb, sum);
  }
  for (int i = 0; i < sum.num_elements; i++)
    sum.x[i] = sum.x[i] + sum.x[i];
  wmma::store_matrix_sync(d + warp * M * N, sum, M, wmma::mem_col_major);
}

template <class T> std::vector<T> smallIntegers(size_t n, u64 seed) {
  std::vector<T> v;
  for (float x : pattern<float>(n, seed, -3, 3))
    v.push_back(T(x));
  return v;
}

template <int M, int N, class In, class Acc, class LayoutB>
void multiply(const char *label) {
  Buffer<In> a(smallIntegers<In>(M * 64, 1)), b(smallIntegers<In>(2048, 2));
  Buffer<Acc> c(smallIntegers<Acc>(2 * M * N, 3)), d(2 * M * N);
  product<M, N, In, Acc, LayoutB><<<1, 64>>>(a, b, c, d);
  std::vector<int> result;
  for (Acc x : d.read())
    result.push_back((int)(float)x);
  show(label, result);
}

int main() {
  for (const Form &form : forms)
    form.run();
  multiply<16, 16, __half, float, wmma::col_major>(
      "wmma 16x16x16 half to float");
  multiply<16, 16, __half, __half, wmma::row_major>(
      "wmma 16x16x16 half to half");
  multiply<32, 8, __half, float, wmma::row_major>("wmma 32x8x16 half to float");
  multiply<8, 32, __nv_bfloat16, float, wmma::col_major>(
      "wmma 8x32x16 bfloat16 to float");
  multiply<16, 16, signed char, int, wmma::col_major>(
      "wmma 16x16x16 int8 to int");
  return 0;
}
