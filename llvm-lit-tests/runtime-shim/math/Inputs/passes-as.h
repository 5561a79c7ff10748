// Whether a function of ROCm's can be called through our declaration of it.
#pragma once

#include <cstdint>
#include <type_traits>

// CUDA's element types.
using cuComplex = rocblas_float_complex;
using cuDoubleComplex = rocblas_double_complex;
#define __half rocblas_half
#define __nv_bfloat16 rocblas_bfloat16

template <class Ours, class Theirs> consteval bool passesAs() {
  using A = std::remove_cv_t<Ours>;
  using B = std::remove_cv_t<Theirs>;
  if constexpr (std::is_same_v<A, B>)
    return true;
  else if constexpr (std::is_same_v<B, hipStream_t>)
    return std::is_same_v<A, void *>;
  else if constexpr (std::is_pointer_v<A> && std::is_pointer_v<B>)
    return passesAs<std::remove_pointer_t<A>, std::remove_pointer_t<B>>();
  else if constexpr (std::is_integral_v<A> && std::is_integral_v<B>)
    return sizeof(A) == sizeof(B);
  else // Each library has complex types of its own.
    return (std::is_same_v<A, cuComplex> &&
            std::is_same_v<B, rocsparse_float_complex>) ||
           (std::is_same_v<A, cuDoubleComplex> &&
            std::is_same_v<B, rocsparse_double_complex>);
}

template <class Ours, class Theirs> struct Agree : std::false_type {};
template <class Result, class... Ours, class... Theirs>
  requires(sizeof...(Ours) == sizeof...(Theirs))
struct Agree<Result(Ours...), Result(Theirs...)>
    : std::bool_constant<(passesAs<Ours, Theirs>() && ...)> {};

static_assert(!Agree<int(int *), int(int64_t *)>::value);
static_assert(!Agree<int(rocblas_fill), int(rocblas_side)>::value);
static_assert(!Agree<int(int), int(int, int)>::value);
