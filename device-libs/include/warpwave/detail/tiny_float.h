//===- tiny_float.h - Types for 8, 6 and 4-bit floats -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These formats are only stored and converted. A `Codec` turns a float or a
// double into a code, and a code into a float.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_TINY_FLOAT_H
#define WARPWAVE_DETAIL_TINY_FLOAT_H

#include "../../cuda_bf16.h"

namespace __warpwave {

template <class Codec> struct tiny_float {
  unsigned char __x;

  tiny_float() = default;
  __WARPWAVE_HOST_DEVICE explicit tiny_float(float x) : __x(Codec::encode(x)) {}
  __WARPWAVE_HOST_DEVICE explicit tiny_float(double x)
      : __x(Codec::encode(x)) {}
  __WARPWAVE_HOST_DEVICE explicit tiny_float(__half x) : tiny_float(widen(x)) {}
  __WARPWAVE_HOST_DEVICE explicit tiny_float(__nv_bfloat16 x)
      : tiny_float(widen(x)) {}
  template <class Integer, class = decltype(Integer() % 1)>
  __WARPWAVE_HOST_DEVICE explicit tiny_float(Integer x)
      : tiny_float(to_odd_float(+x)) {}

  __WARPWAVE_HOST_DEVICE explicit operator float() const {
    return Codec::decode(__x);
  }
  __WARPWAVE_HOST_DEVICE explicit operator double() const {
    return Codec::decode(__x);
  }
  __WARPWAVE_HOST_DEVICE explicit operator bool() const {
    return Codec::decode(__x) != 0;
  }
  __WARPWAVE_HOST_DEVICE explicit operator __half() const {
    return __float2half(Codec::decode(__x));
  }
  __WARPWAVE_HOST_DEVICE explicit operator __nv_bfloat16() const {
    return __float2bfloat16(Codec::decode(__x));
  }
  template <class Integer, class = decltype(Integer() % 1)>
  __WARPWAVE_HOST_DEVICE explicit operator Integer() const {
    return to_integer<Integer>(Codec::decode(__x));
  }
};

/// `Count` codes side by side, the first in the lowest bits.
template <class Codec, class Storage, int Count> struct packed_codes {
  Storage __x;

protected:
  static constexpr int stride = sizeof(Storage) * 8 / Count;

  template <class Real>
  static __WARPWAVE_HOST_DEVICE unsigned pack(Real low, Real high) {
    return Codec::encode(low) | Codec::encode(high) << stride;
  }
  __WARPWAVE_HOST_DEVICE float at(int index) const {
    return Codec::decode(__x >> index * stride & ((1 << stride) - 1));
  }
};

template <class Codec, class Storage>
struct tiny_float2 : packed_codes<Codec, Storage, 2> {
  tiny_float2() = default;
  __WARPWAVE_HOST_DEVICE explicit tiny_float2(float2 v) {
    this->__x = this->pack(v.x, v.y);
  }
  __WARPWAVE_HOST_DEVICE explicit tiny_float2(double2 v) {
    this->__x = this->pack(v.x, v.y);
  }
  __WARPWAVE_HOST_DEVICE explicit tiny_float2(__half2 v)
      : tiny_float2(__half22float2(v)) {}
  __WARPWAVE_HOST_DEVICE explicit tiny_float2(__nv_bfloat162 v)
      : tiny_float2(__bfloat1622float2(v)) {}

  __WARPWAVE_HOST_DEVICE explicit operator float2() const {
    return {this->at(0), this->at(1)};
  }
  __WARPWAVE_HOST_DEVICE explicit operator __half2() const {
    return __floats2half2_rn(this->at(0), this->at(1));
  }
  __WARPWAVE_HOST_DEVICE explicit operator __nv_bfloat162() const {
    return __floats2bfloat162_rn(this->at(0), this->at(1));
  }
};

template <class Codec, class Storage>
struct tiny_float4 : packed_codes<Codec, Storage, 4> {
  tiny_float4() = default;
  __WARPWAVE_HOST_DEVICE explicit tiny_float4(float4 v) {
    set(v.x, v.y, v.z, v.w);
  }
  __WARPWAVE_HOST_DEVICE explicit tiny_float4(double4 v) {
    set(v.x, v.y, v.z, v.w);
  }
  __WARPWAVE_HOST_DEVICE explicit tiny_float4(double4_16a v) {
    set(v.x, v.y, v.z, v.w);
  }
  __WARPWAVE_HOST_DEVICE explicit tiny_float4(const double4_32a &v) {
    set(v.x, v.y, v.z, v.w);
  }
  __WARPWAVE_HOST_DEVICE explicit tiny_float4(__half2 low, __half2 high) {
    set(widen(low.x), widen(low.y), widen(high.x), widen(high.y));
  }
  __WARPWAVE_HOST_DEVICE explicit tiny_float4(__nv_bfloat162 low,
                                              __nv_bfloat162 high) {
    set(widen(low.x), widen(low.y), widen(high.x), widen(high.y));
  }

  __WARPWAVE_HOST_DEVICE explicit operator float4() const {
    return {this->at(0), this->at(1), this->at(2), this->at(3)};
  }

private:
  template <class Real>
  __WARPWAVE_HOST_DEVICE void set(Real x, Real y, Real z, Real w) {
    this->__x = this->pack(x, y) | this->pack(z, w) << 2 * this->stride;
  }
};

} // namespace __warpwave

// Defines a format's three types. They are structs, not aliases, because
// libraries declare them ahead.
#define __WARPWAVE_TINY_TYPES(family, format, Codec)                           \
  struct family##_##format : __warpwave::tiny_float<Codec> {                   \
    using tiny_float::tiny_float;                                              \
  };                                                                           \
  struct family##x2_##format                                                   \
      : __warpwave::tiny_float2<Codec, family##x2_storage_t> {                 \
    using tiny_float2::tiny_float2;                                            \
  };                                                                           \
  struct family##x4_##format                                                   \
      : __warpwave::tiny_float4<Codec, family##x4_storage_t> {                 \
    using tiny_float4::tiny_float4;                                            \
  };

// Defines the conversion functions of a family, from its overloads of
// __warpwave::encode and decode. Every conversion takes two options.
#define __WARPWAVE_TINY_CONVERSIONS(name, Interpretation, First, Second)       \
  static __WARPWAVE_HOST_DEVICE __nv_##name##_storage_t                        \
  __nv_cvt_double_to_##name(double x, First first, Second second) {            \
    return __warpwave::encode(x, first, second);                               \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE __nv_##name##_storage_t                        \
  __nv_cvt_float_to_##name(float x, First first, Second second) {              \
    return __warpwave::encode(x, first, second);                               \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE __nv_##name##_storage_t                        \
  __nv_cvt_halfraw_to_##name(__half_raw x, First first, Second second) {       \
    return __warpwave::encode(__half2float(x), first, second);                 \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE __nv_##name##_storage_t                        \
  __nv_cvt_bfloat16raw_to_##name(__nv_bfloat16_raw x, First first,             \
                                 Second second) {                              \
    return __warpwave::encode(__bfloat162float(x), first, second);             \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE __nv_##name##x2_storage_t                      \
  __nv_cvt_double2_to_##name##x2(double2 v, First first, Second second) {      \
    return __warpwave::encode(v.x, first, second) |                            \
           __warpwave::encode(v.y, first, second)                              \
               << sizeof(__nv_##name##x2_storage_t) * 4;                       \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE __nv_##name##x2_storage_t                      \
  __nv_cvt_float2_to_##name##x2(float2 v, First first, Second second) {        \
    return __warpwave::encode(v.x, first, second) |                            \
           __warpwave::encode(v.y, first, second)                              \
               << sizeof(__nv_##name##x2_storage_t) * 4;                       \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE __nv_##name##x2_storage_t                      \
  __nv_cvt_halfraw2_to_##name##x2(__half2_raw v, First first, Second second) { \
    return __nv_cvt_float2_to_##name##x2(__half22float2(v), first, second);    \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE __nv_##name##x2_storage_t                      \
  __nv_cvt_bfloat16raw2_to_##name##x2(__nv_bfloat162_raw v, First first,       \
                                      Second second) {                         \
    return __nv_cvt_float2_to_##name##x2(__bfloat1622float2(v), first,         \
                                         second);                              \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE __half_raw __nv_cvt_##name##_to_halfraw(       \
      __nv_##name##_storage_t code, Interpretation format) {                   \
    return __float2half(__warpwave::decode(code, format));                     \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE __half2_raw __nv_cvt_##name##x2_to_halfraw2(   \
      __nv_##name##x2_storage_t codes, Interpretation format) {                \
    return __floats2half2_rn(                                                  \
        __warpwave::decode(codes, format),                                     \
        __warpwave::decode(codes >> sizeof codes * 4, format));                \
  }

#endif // WARPWAVE_DETAIL_TINY_FLOAT_H
