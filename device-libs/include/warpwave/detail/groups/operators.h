//===- operators.h - Operators to reduce and scan with ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_GROUPS_OPERATORS_H
#define WARPWAVE_DETAIL_GROUPS_OPERATORS_H

#include "../../../cooperative_groups.h"

namespace cooperative_groups {

// `__fetch` applies the operator to a cuda::atomic or a cuda::atomic_ref.
#define __WARPWAVE_OPERATOR(name, fetch, ...)                                  \
  template <class Value> struct name {                                         \
    __device__ Value operator()(Value a, Value b) const {                      \
      return __VA_ARGS__;                                                      \
    }                                                                          \
    template <class Atomic>                                                    \
    static __device__ Value __fetch(Atomic &atomic, Value operand) {           \
      return atomic.fetch(operand);                                            \
    }                                                                          \
  };
__WARPWAVE_OPERATOR(plus, fetch_add, a + b)
__WARPWAVE_OPERATOR(less, fetch_min, b < a ? b : a)
__WARPWAVE_OPERATOR(greater, fetch_max, a < b ? b : a)
__WARPWAVE_OPERATOR(bit_and, fetch_and, a &b)
__WARPWAVE_OPERATOR(bit_or, fetch_or, a | b)
__WARPWAVE_OPERATOR(bit_xor, fetch_xor, a ^ b)
#undef __WARPWAVE_OPERATOR

} // namespace cooperative_groups

namespace __warpwave {

/// Combines `operand` into `atomic` and returns what that held before. The
/// last argument is 0, which prefers the first overload.
template <class Atomic, class Value, class Operator>
__WARPWAVE_DEVICE auto fetch_apply(Atomic &atomic, Value operand, Operator, int)
    -> decltype(Operator::__fetch(atomic, operand)) {
  return Operator::__fetch(atomic, operand);
}
template <class Atomic, class Value, class Operator>
__WARPWAVE_DEVICE Value fetch_apply(Atomic &atomic, Value operand,
                                    Operator combine, long) {
  Value before = atomic.load();
  while (!atomic.compare_exchange_weak(before, combine(before, operand)))
    ;
  return before;
}

} // namespace __warpwave

#endif // WARPWAVE_DETAIL_GROUPS_OPERATORS_H
