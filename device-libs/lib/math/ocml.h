//===- ocml.h - ocml's functions as C++ overloads ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_MATH_OCML_H
#define WARPWAVE_LIB_MATH_OCML_H

namespace ocml {

/// ocml returns second results through pointers to private memory.
template <class T> using Private = T __attribute__((address_space(5)));

template <class T> Private<T> *output(T &local) { return (Private<T> *)&local; }

#define OCML_UNARY(name)                                                       \
  float name(float) __asm__("__ocml_" #name "_f32");                           \
  double name(double) __asm__("__ocml_" #name "_f64");
OCML_UNARY(cbrt)
OCML_UNARY(cospi)
OCML_UNARY(erfcx)
OCML_UNARY(erfinv)
OCML_UNARY(expm1)
OCML_UNARY(i1)
OCML_UNARY(j0)
OCML_UNARY(j1)
OCML_UNARY(log1p)
OCML_UNARY(ncdfinv)
OCML_UNARY(sinpi)
OCML_UNARY(tgamma)
OCML_UNARY(y0)
OCML_UNARY(y1)
#undef OCML_UNARY

#define OCML_OTHERS(Real, suffix)                                              \
  Real rlen4(Real, Real, Real, Real) __asm__("__ocml_rlen4" suffix);           \
  int ilogb(Real) __asm__("__ocml_ilogb" suffix);                              \
  Real ldexp(Real, int) __asm__("__ocml_ldexp" suffix);                        \
  Real frexp(Real, Private<int> *) __asm__("__ocml_frexp" suffix);             \
  Real modf(Real, Private<Real> *) __asm__("__ocml_modf" suffix);              \
  Real remquo(Real, Real, Private<int> *) __asm__("__ocml_remquo" suffix);     \
  Real sincos(Real, Private<Real> *) __asm__("__ocml_sincos" suffix);          \
  Real sincospi(Real, Private<Real> *) __asm__("__ocml_sincospi" suffix);
OCML_OTHERS(float, "_f32")
OCML_OTHERS(double, "_f64")
#undef OCML_OTHERS

} // namespace ocml

#endif // WARPWAVE_LIB_MATH_OCML_H
