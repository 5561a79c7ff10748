//===- cuComplex.h - Complex numbers, for C and C++ -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUCOMPLEX_H
#define WARPWAVE_CUCOMPLEX_H

#include "vector_functions.h"

#ifndef __CUDACC_RTC__
#include <math.h>
#endif

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

#define __WARPWAVE_COMPLEX(Complex, Real, f)                                   \
  static __WARPWAVE_HOST_DEVICE Complex make_##Complex(Real real,              \
                                                       Real imaginary) {       \
    return make_##Real##2(real, imaginary);                                    \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Real cuCreal##f(Complex a) { return a.x; }     \
  static __WARPWAVE_HOST_DEVICE Real cuCimag##f(Complex a) { return a.y; }     \
  static __WARPWAVE_HOST_DEVICE Real cuCabs##f(Complex a) {                    \
    return hypot##f(a.x, a.y);                                                 \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Complex cuConj##f(Complex a) {                 \
    return make_##Complex(a.x, -a.y);                                          \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Complex cuCadd##f(Complex a, Complex b) {      \
    return make_##Complex(a.x + b.x, a.y + b.y);                               \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Complex cuCsub##f(Complex a, Complex b) {      \
    return make_##Complex(a.x - b.x, a.y - b.y);                               \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Complex cuCmul##f(Complex a, Complex b) {      \
    return make_##Complex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);       \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Complex cuCfma##f(Complex a, Complex b,        \
                                                  Complex c) {                 \
    return make_##Complex(c.x + a.x * b.x - a.y * b.y,                         \
                          c.y + a.x * b.y + a.y * b.x);                        \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Complex cuCdiv##f(Complex a, Complex b) {      \
    /* Scaling keeps the divisor's squares in range. */                        \
    Real scale = 1 / (fabs##f(b.x) + fabs##f(b.y));                            \
    Complex top = make_##Complex(a.x * scale, a.y * scale);                    \
    Complex bottom = make_##Complex(b.x * scale, b.y * scale);                 \
    Real factor = 1 / (bottom.x * bottom.x + bottom.y * bottom.y);             \
    top = cuCmul##f(top, cuConj##f(bottom));                                   \
    return make_##Complex(top.x * factor, top.y * factor);                     \
  }
__WARPWAVE_COMPLEX(cuFloatComplex, float, f)
__WARPWAVE_COMPLEX(cuDoubleComplex, double, )
#undef __WARPWAVE_COMPLEX

static __WARPWAVE_HOST_DEVICE cuComplex make_cuComplex(float real,
                                                       float imaginary) {
  return make_cuFloatComplex(real, imaginary);
}
static __WARPWAVE_HOST_DEVICE cuDoubleComplex
cuComplexFloatToDouble(cuFloatComplex a) {
  return make_cuDoubleComplex(a.x, a.y);
}
static __WARPWAVE_HOST_DEVICE cuFloatComplex
cuComplexDoubleToFloat(cuDoubleComplex a) {
  return make_cuFloatComplex((float)a.x, (float)a.y);
}

#endif // WARPWAVE_CUCOMPLEX_H
