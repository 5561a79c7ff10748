//===- mma.h - Warp matrix functions ----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_MMA_H
#define WARPWAVE_MMA_H

#if defined(__cplusplus) && defined(__CUDACC__)

#include "cuda_bf16.h"
#include "warpwave/detail/wmma_instructions.h"

namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
} // namespace precision

namespace experimental {
namespace precision {
struct s4;
struct u4;
struct b1;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

} // namespace wmma
} // namespace nvcuda

namespace __warpwave {
namespace wmma {

namespace api = nvcuda::wmma;
namespace sub_byte = api::experimental::precision;

// PTX's names for the template arguments of a fragment.
template <class Tag> struct name_of {
  typedef void type;
};
template <> struct name_of<api::matrix_a> {
  typedef text<'a'> type;
};
template <> struct name_of<api::matrix_b> {
  typedef text<'b'> type;
};
template <> struct name_of<api::accumulator> {
  typedef text<'c'> type;
};
template <> struct name_of<api::row_major> {
  typedef text<'r', 'o', 'w'> type;
};
template <> struct name_of<api::col_major> {
  typedef text<'c', 'o', 'l'> type;
};

template <int Rows, int Columns, int Depth> struct shape_of;
template <>
struct shape_of<16, 16, 16>
    : text<'m', '1', '6', 'n', '1', '6', 'k', '1', '6'> {};
template <>
struct shape_of<32, 8, 16> : text<'m', '3', '2', 'n', '8', 'k', '1', '6'> {};
template <>
struct shape_of<8, 32, 16> : text<'m', '8', 'n', '3', '2', 'k', '1', '6'> {};
template <>
struct shape_of<16, 16, 8> : text<'m', '1', '6', 'n', '1', '6', 'k', '8'> {};
template <> struct shape_of<8, 8, 4> : text<'m', '8', 'n', '8', 'k', '4'> {};
template <>
struct shape_of<8, 8, 32> : text<'m', '8', 'n', '8', 'k', '3', '2'> {};
template <>
struct shape_of<8, 8, 128> : text<'m', '8', 'n', '8', 'k', '1', '2', '8'> {};

/// An element type: how a fragment stores it, and what memory holds.
template <int Bits, class Storage, class Memory, char... Name> struct element {
  static constexpr int bits = Bits;
  typedef Storage storage;
  typedef Memory memory;
  typedef text<Name...> type;
};
template <class Type> struct element_of;
template <>
struct element_of<__half> : element<16, __half, __half, 'f', '1', '6'> {};
template <>
struct element_of<__nv_bfloat16>
    : element<16, __nv_bfloat16, __nv_bfloat16, 'b', 'f', '1', '6'> {};
template <>
struct element_of<api::precision::tf32>
    : element<32, float, float, 't', 'f', '3', '2'> {};
template <>
struct element_of<float> : element<32, float, float, 'f', '3', '2'> {};
template <>
struct element_of<double> : element<64, double, double, 'f', '6', '4'> {};
template <> struct element_of<int> : element<32, int, int, 's', '3', '2'> {};
template <>
struct element_of<signed char>
    : element<8, signed char, signed char, 's', '8'> {};
template <>
struct element_of<unsigned char>
    : element<8, unsigned char, unsigned char, 'u', '8'> {};
template <>
struct element_of<sub_byte::s4> : element<4, int, void, 's', '4'> {};
template <>
struct element_of<sub_byte::u4> : element<4, unsigned int, void, 'u', '4'> {};
template <>
struct element_of<sub_byte::b1> : element<1, unsigned int, void, 'b', '1'> {};

template <class Type> struct registers_for {
  typedef words type;
};
template <> struct registers_for<double> {
  typedef doubles type;
};

template <class Use, int Rows, int Columns, int Depth, class Type, class Layout>
struct matrix : element_of<Type> {
  typedef typename name_of<Use>::type role;
  typedef typename name_of<Layout>::type layout;
  typedef shape_of<Rows, Columns, Depth> shape;
  typedef typename registers_for<Type>::type registers;

  // The lanes share out the elements, but operands of type half are repeated.
  static constexpr int elements =
      __is_same(Use, api::accumulator) ? Rows * Columns / 32
      : __is_same(Type, __half)        ? 16
      : __is_same(Use, api::matrix_a)  ? Rows * Depth / 32
                                       : Depth * Columns / 32;
  static constexpr int words = elements * element_of<Type>::bits / 32;
};

template <class Fragment>
__WARPWAVE_DEVICE typename Fragment::__matrix::registers
unpack(const Fragment &from) {
  typename Fragment::__matrix::registers to = {};
  __builtin_memcpy(&to, from.x, sizeof from.x);
  return to;
}

template <class Layout, class Fragment>
__WARPWAVE_DEVICE void load_fragment(Fragment &to, const void *address,
                                     unsigned stride) {
  typename Fragment::__matrix::registers loaded = {};
  load<typename Fragment::__matrix, typename name_of<Layout>::type>(
      loaded, address, stride);
  __builtin_memcpy((void *)to.x, &loaded, sizeof to.x);
}

template <class Operation, class Result, class Left, class Right, class Sum>
__WARPWAVE_DEVICE void multiply_fragments(Result &d, const Left &a,
                                          const Right &b, const Sum &c) {
  auto sum = unpack(c);
  multiply<typename Left::__matrix, typename Right::__matrix,
           typename Sum::__matrix, typename Result::__matrix, Operation>(
      sum, unpack(a), unpack(b));
  __builtin_memcpy((void *)d.x, &sum, sizeof d.x);
}

// What saturation means for each kind of sum.
static __WARPWAVE_DEVICE float finite(float x, float largest = __FLT_MAX__) {
  return isnan(x) ? 0 : fminf(fmaxf(x, -largest), largest);
}
static __WARPWAVE_DEVICE __half finite(__half x) {
  return __float2half(finite(__half2float(x), 65504));
}
static __WARPWAVE_DEVICE double finite(double x) {
  return isnan(x) ? 0 : fmin(fmax(x, -__DBL_MAX__), __DBL_MAX__);
}
static __WARPWAVE_DEVICE int finite(int x) { return x; }

/// A storage element that holds `value` in each of its places.
template <class Element, class Value>
__WARPWAVE_DEVICE typename enable_if<(Element::bits < 8), unsigned>::type
repeat(Value value) {
  const unsigned mask = (1u << Element::bits) - 1;
  return ~0u / mask * (value & mask);
}
template <class Element, class Value>
__WARPWAVE_DEVICE typename enable_if<(Element::bits >= 8), Value>::type
repeat(Value value) {
  return value;
}

} // namespace wmma
} // namespace __warpwave

namespace nvcuda {
namespace wmma {

template <class Use, int Rows, int Columns, int Depth, class Type,
          class Layout = void>
struct __attribute__((__aligned__(8))) fragment {
  typedef __warpwave::wmma::matrix<Use, Rows, Columns, Depth, Type, Layout>
      __matrix;
  typedef Type element_type;
  typedef typename __matrix::storage storage_element_type;
  enum {
    num_elements = __matrix::elements,
    num_storage_elements = __matrix::words * 4 / sizeof(storage_element_type)
  };

  storage_element_type x[num_storage_elements];
};

template <class Fragment>
__WARPWAVE_DEVICE void
fill_fragment(Fragment &to,
              const typename Fragment::storage_element_type &value) {
#pragma unroll
  for (int i = 0; i < Fragment::num_storage_elements; ++i)
    to.x[i] = __warpwave::wmma::repeat<typename Fragment::__matrix>(value);
}

template <class Use, int Rows, int Columns, int Depth, class Type, class Layout>
__WARPWAVE_DEVICE
    typename __warpwave::enable_if<!__is_same(Use, accumulator)>::type
    load_matrix_sync(
        fragment<Use, Rows, Columns, Depth, Type, Layout> &to,
        const typename __warpwave::wmma::element_of<Type>::memory *address,
        unsigned stride) {
  __warpwave::wmma::load_fragment<Layout>(to, address, stride);
}

template <int Rows, int Columns, int Depth, class Type>
__WARPWAVE_DEVICE void load_matrix_sync(
    fragment<accumulator, Rows, Columns, Depth, Type> &to,
    const typename __warpwave::wmma::element_of<Type>::memory *address,
    unsigned stride, layout_t layout) {
  if (layout == mem_row_major)
    __warpwave::wmma::load_fragment<row_major>(to, address, stride);
  else
    __warpwave::wmma::load_fragment<col_major>(to, address, stride);
}

template <int Rows, int Columns, int Depth, class Type>
__WARPWAVE_DEVICE void
store_matrix_sync(typename __warpwave::wmma::element_of<Type>::memory *address,
                  const fragment<accumulator, Rows, Columns, Depth, Type> &from,
                  unsigned stride, layout_t layout) {
  using namespace __warpwave::wmma;
  typedef matrix<accumulator, Rows, Columns, Depth, Type, void> Matrix;
  if (layout == mem_row_major)
    store<Matrix, name_of<row_major>::type>(unpack(from), address, stride);
  else
    store<Matrix, name_of<col_major>::type>(unpack(from), address, stride);
}

template <int Rows, int Columns, int Depth, class Result, class Operand,
          class Sum, class LeftLayout, class RightLayout>
__WARPWAVE_DEVICE void mma_sync(
    fragment<accumulator, Rows, Columns, Depth, Result> &d,
    const fragment<matrix_a, Rows, Columns, Depth, Operand, LeftLayout> &a,
    const fragment<matrix_b, Rows, Columns, Depth, Operand, RightLayout> &b,
    const fragment<accumulator, Rows, Columns, Depth, Sum> &c,
    bool saturate = false) {
  using namespace __warpwave::wmma;
  static_assert(__is_same(Result, int) == (element_of<Operand>::bits <= 8) &&
                    (__is_same(Operand, __half) ||
                     (__is_same(Result, Sum) && !__is_same(Sum, __half))),
                "these accumulators do not suit the operands");
  if (!saturate)
    return multiply_fragments<text<>>(d, a, b, c);
  multiply_fragments<text<'.', 's', 'a', 't', 'f', 'i', 'n', 'i', 't', 'e'>>(
      d, a, b, c);
#pragma unroll
  for (Result &x : d.x)
    x = __warpwave::wmma::finite(x);
}

#if __WARPWAVE_HAS_SM(80)
__WARPWAVE_DEVICE float __float_to_tf32(float x) {
  unsigned int bits;
  asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(bits) : "f"(x));
  return __uint_as_float(bits);
}
#endif

template <class Bits = experimental::precision::b1>
__WARPWAVE_DEVICE void
bmma_sync(fragment<accumulator, 8, 8, 128, int> &d,
          const fragment<matrix_a, 8, 8, 128, Bits, row_major> &a,
          const fragment<matrix_b, 8, 8, 128, Bits, col_major> &b,
          const fragment<accumulator, 8, 8, 128, int> &c,
          experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
          experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  using namespace __warpwave::wmma;
#if __WARPWAVE_HAS_SM(80)
  if (operation == experimental::bmmaBitOpAND)
    return multiply_fragments<text<'a', 'n', 'd'>>(d, a, b, c);
#endif
  multiply_fragments<text<'x', 'o', 'r'>>(d, a, b, c);
}

} // namespace wmma
} // namespace nvcuda

#endif

#endif // WARPWAVE_MMA_H
