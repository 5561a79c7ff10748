//===- operators.inc - Operators of 16-bit floats -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#define __WARPWAVE_OPERATORS(Type, width, divide, compare, one)                \
  __WARPWAVE_HOST_DEVICE Type operator+(const Type &a, const Type &b) {        \
    return __hadd##width(a, b);                                                \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type operator-(const Type &a, const Type &b) {        \
    return __hsub##width(a, b);                                                \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type operator*(const Type &a, const Type &b) {        \
    return __hmul##width(a, b);                                                \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type operator/(const Type &a, const Type &b) {        \
    return divide(a, b);                                                       \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type operator+(const Type &a) { return a; }           \
  __WARPWAVE_HOST_DEVICE Type operator-(const Type &a) {                       \
    return __hneg##width(a);                                                   \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type &operator+=(Type &a, const Type &b) {            \
    return a = operator+(a, b);                                                \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type &operator-=(Type &a, const Type &b) {            \
    return a = operator-(a, b);                                                \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type &operator*=(Type &a, const Type &b) {            \
    return a = operator*(a, b);                                                \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type &operator/=(Type &a, const Type &b) {            \
    return a = operator/(a, b);                                                \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type &operator++(Type &a) {                           \
    return operator+=(a, one);                                                 \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type &operator--(Type &a) {                           \
    return operator-=(a, one);                                                 \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type operator++(Type &a, int) {                       \
    Type before = a;                                                           \
    operator++(a);                                                             \
    return before;                                                             \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE Type operator--(Type &a, int) {                       \
    Type before = a;                                                           \
    operator--(a);                                                             \
    return before;                                                             \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE bool operator==(const Type &a, const Type &b) {       \
    return compare##eq##width(a, b);                                           \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE bool operator!=(const Type &a, const Type &b) {       \
    return compare##neu##width(a, b);                                          \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE bool operator<(const Type &a, const Type &b) {        \
    return compare##lt##width(a, b);                                           \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE bool operator<=(const Type &a, const Type &b) {       \
    return compare##le##width(a, b);                                           \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE bool operator>(const Type &a, const Type &b) {        \
    return compare##gt##width(a, b);                                           \
  }                                                                            \
  __WARPWAVE_HOST_DEVICE bool operator>=(const Type &a, const Type &b) {       \
    return compare##ge##width(a, b);                                           \
  }

#ifdef __WARPWAVE_HALF_OPERATORS
__WARPWAVE_OPERATORS(Half, , __hdiv, __warpwave::is_, HALF_NAME(__float2, )(1))
#endif
#ifdef __WARPWAVE_HALF2_OPERATORS
__WARPWAVE_OPERATORS(Half2, 2, __h2div, __hb, HALF_NAME(__float2, 2_rn)(1))
#endif
#undef __WARPWAVE_OPERATORS
