// Checks every shape and type of mma.h against a product on the host.
// RUN: nvcc -I%support %s -o %t && %run %t

#include "support.h"

#include <mma.h>

using namespace nvcuda::wmma;
namespace narrow = experimental::precision;

int failures;

template <int Rows, int Columns, int Depth, class Type, class Memory, class Sum,
          class Result, class LeftLayout, class RightLayout>
__global__ void product(const Memory *a, const Memory *b, const Sum *c,
                        Result *d) {
  fragment<matrix_a, Rows, Columns, Depth, Type, LeftLayout> left;
  fragment<matrix_b, Rows, Columns, Depth, Type, RightLayout> right;
  fragment<accumulator, Rows, Columns, Depth, Sum> sum;
  fragment<accumulator, Rows, Columns, Depth, Result> result;
  load_matrix_sync(left, a, 128);
  load_matrix_sync(right, b, 128);
  load_matrix_sync(sum, c, 128, mem_col_major);
  if constexpr (std::is_same_v<Type, precision::tf32>)
    for (float &x : left.x)
      x = __float_to_tf32(x + x / 65536);
  if constexpr (std::is_same_v<Type, narrow::b1>)
    bmma_sync(result, left, right, sum, experimental::bmmaBitOpAND);
  else
    mma_sync(result, left, right, sum);
  store_matrix_sync(d, result, 128, mem_row_major);
}

template <class Memory>
std::vector<Memory> pack(const std::vector<int> &values, int bits) {
  std::vector<Memory> packed(values.size());
  for (size_t i = 0; i < values.size(); i++)
    if constexpr (std::is_same_v<Memory, u32>)
      packed[i * bits / 32] |= (values[i] & ((1u << bits) - 1))
                               << i * bits % 32;
    else
      packed[i] = Memory(values[i]);
  return packed;
}

template <int Rows, int Columns, int Depth, class Type, class Sum,
          class Result = Sum, class Memory = Type, class LeftLayout = row_major,
          class RightLayout = col_major>
void check(int low = -3, int high = 3, int bits = 0) {
  std::vector<int> a = pattern<int>(4096, 1, low, high),
                   b = pattern<int>(4096, 2, low, high),
                   c = pattern<int>(4096, 3, -9, 9);
  Buffer<Memory> left(pack<Memory>(a, bits)), right(pack<Memory>(b, bits));
  Buffer<Sum> sum(pack<Sum>(c, 0));
  Buffer<Result> result(4096);
  product<Rows, Columns, Depth, Type, Memory, Sum, Result, LeftLayout,
          RightLayout><<<1, 32>>>(left, right, sum, result);

  std::vector<Result> d = result.read();
  auto at = [](bool rowMajor, int row, int column) {
    return rowMajor ? row * 128 + column : column * 128 + row;
  };
  for (int i = 0; i < Rows; i++)
    for (int j = 0; j < Columns; j++) {
      int expected = c[at(false, i, j)];
      for (int k = 0; k < Depth; k++)
        expected += a[at(std::is_same_v<LeftLayout, row_major>, i, k)] *
                    b[at(std::is_same_v<RightLayout, row_major>, k, j)];
      if (float(d[at(true, i, j)]) != float(expected)) {
        printf("FAILED at %d, %d: %s\n", i, j, __PRETTY_FUNCTION__);
        failures++;
        return;
      }
    }
}

// -1 * 7 in each of 32 places, on top of a sum that is near its limit.
__global__ void saturate(int *d) {
  fragment<matrix_a, 8, 8, 32, narrow::s4, row_major> left;
  fragment<matrix_b, 8, 8, 32, narrow::s4, col_major> right;
  fragment<accumulator, 8, 8, 32, int> sum, result;
  fill_fragment(left, -1);
  fill_fragment(right, 7);
  fill_fragment(sum, INT_MIN + 300);
  mma_sync(result, left, right, sum, true);
  d[0] = result.x[0];
  mma_sync(result, left, right, result, true);
  d[1] = result.x[1];
}

int main() {
  check<16, 16, 16, half, float>();
  check<16, 16, 16, half, half, half, half, col_major, row_major>();
  check<32, 8, 16, half, half, float>();
  check<8, 32, 16, half, float, half, half, col_major>();
  check<16, 16, 16, nv_bfloat16, float>();
  check<32, 8, 16, nv_bfloat16, float, float, nv_bfloat16, col_major>();
  check<8, 32, 16, nv_bfloat16, float, float, nv_bfloat16, row_major,
        row_major>();
  check<16, 16, 16, signed char, int>(-128, 127);
  check<32, 8, 16, u8, int, int, u8, col_major, row_major>(0, 255);
  check<8, 32, 16, signed char, int>(-128, 127);
  check<16, 16, 8, precision::tf32, float, float, float>();
  check<8, 8, 4, double, double, double, double, col_major>();
  check<8, 8, 32, narrow::s4, int, int, u32>(-8, 7, 4);
  check<8, 8, 32, narrow::u4, int, int, u32>(0, 15, 4);
  check<8, 8, 128, narrow::b1, int, int, u32>(0, 1, 1);

  Buffer<int> sums(2);
  saturate<<<1, 32>>>(sums);
  CHECK(sums.read() != std::vector<int>{INT_MIN + 76, INT_MIN});
  return failures;
}
