//===- atomic_builtins.h - Atomics with an order and a scope ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// nvcc has these built in. They follow GCC's __atomic functions, as do Clang's
// scoped ones.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_ATOMIC_BUILTINS_H
#define WARPWAVE_DETAIL_ATOMIC_BUILTINS_H

#include "config.h"

enum {
  __NV_ATOMIC_RELAXED = __ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME = __ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE = __ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE = __ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL = __ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST = __ATOMIC_SEQ_CST
};

enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

namespace __warpwave {
static __WARPWAVE_DEVICE int clang_scope(int scope) {
  return scope <= __NV_THREAD_SCOPE_BLOCK    ? __MEMORY_SCOPE_WRKGRP
         : scope <= __NV_THREAD_SCOPE_DEVICE ? __MEMORY_SCOPE_DEVICE
                                             : __MEMORY_SCOPE_SYSTEM;
}
} // namespace __warpwave

#define __WARPWAVE_FETCH(operation)                                            \
  template <class Value, class Operand>                                        \
  __WARPWAVE_DEVICE Value __nv_atomic_fetch_##operation(                       \
      Value *address, Operand operand, int order,                              \
      int scope = __NV_THREAD_SCOPE_SYSTEM) {                                  \
    return __scoped_atomic_fetch_##operation(address, operand, order,          \
                                             __warpwave::clang_scope(scope));  \
  }                                                                            \
  template <class Value, class Operand>                                        \
  __WARPWAVE_DEVICE void __nv_atomic_##operation(                              \
      Value *address, Operand operand, int order,                              \
      int scope = __NV_THREAD_SCOPE_SYSTEM) {                                  \
    __nv_atomic_fetch_##operation(address, operand, order, scope);             \
  }
__WARPWAVE_FETCH(add)
__WARPWAVE_FETCH(sub)
__WARPWAVE_FETCH(min)
__WARPWAVE_FETCH(max)
// clang-format off: these three are also the names of operators.
__WARPWAVE_FETCH(and)
__WARPWAVE_FETCH(or)
__WARPWAVE_FETCH(xor)
// clang-format on
#undef __WARPWAVE_FETCH

template <class Value>
__WARPWAVE_DEVICE void __nv_atomic_load(const Value *address, Value *result,
                                        int order,
                                        int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __scoped_atomic_load(address, result, order, __warpwave::clang_scope(scope));
}
template <class Value>
__WARPWAVE_DEVICE Value __nv_atomic_load_n(
    const Value *address, int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  Value result;
  __nv_atomic_load(address, &result, order, scope);
  return result;
}

template <class Value>
__WARPWAVE_DEVICE void __nv_atomic_store(Value *address, Value *value,
                                         int order,
                                         int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __scoped_atomic_store(address, value, order, __warpwave::clang_scope(scope));
}
template <class Value, class Operand>
__WARPWAVE_DEVICE void
__nv_atomic_store_n(Value *address, Operand operand, int order,
                    int scope = __NV_THREAD_SCOPE_SYSTEM) {
  Value value = operand;
  __nv_atomic_store(address, &value, order, scope);
}

template <class Value>
__WARPWAVE_DEVICE void
__nv_atomic_exchange(Value *address, Value *value, Value *result, int order,
                     int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __scoped_atomic_exchange(address, value, result, order,
                           __warpwave::clang_scope(scope));
}
template <class Value, class Operand>
__WARPWAVE_DEVICE Value
__nv_atomic_exchange_n(Value *address, Operand operand, int order,
                       int scope = __NV_THREAD_SCOPE_SYSTEM) {
  Value value = operand, result;
  __nv_atomic_exchange(address, &value, &result, order, scope);
  return result;
}

template <class Value>
__WARPWAVE_DEVICE bool
__nv_atomic_compare_exchange(Value *address, Value *expected, Value *value,
                             bool /*weak*/, int success, int failure,
                             int scope = __NV_THREAD_SCOPE_SYSTEM) {
  return __scoped_atomic_compare_exchange(address, expected, value, false,
                                          success, failure,
                                          __warpwave::clang_scope(scope));
}
template <class Value, class Operand>
__WARPWAVE_DEVICE bool
__nv_atomic_compare_exchange_n(Value *address, Value *expected, Operand operand,
                               bool weak, int success, int failure,
                               int scope = __NV_THREAD_SCOPE_SYSTEM) {
  Value value = operand;
  return __nv_atomic_compare_exchange(address, expected, &value, weak, success,
                                      failure, scope);
}

static __WARPWAVE_DEVICE void
__nv_atomic_thread_fence(int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __scoped_atomic_thread_fence(order, __warpwave::clang_scope(scope));
}

#endif // WARPWAVE_DETAIL_ATOMIC_BUILTINS_H
