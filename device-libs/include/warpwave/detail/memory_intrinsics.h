//===- memory_intrinsics.h - Address spaces and cache hints -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_MEMORY_INTRINSICS_H
#define WARPWAVE_DETAIL_MEMORY_INTRINSICS_H

#include "../../vector_types.h"
#include "config.h"

#define __WARPWAVE_SPACE(name, test, space)                                    \
  static __WARPWAVE_DEVICE unsigned int test(const void *pointer) {            \
    unsigned int result;                                                       \
    asm("{ .reg .pred p; isspacep." space " p, %1; selp.u32 %0, 1, 0, p; }"    \
        : "=r"(result)                                                         \
        : "l"(pointer));                                                       \
    return result;                                                             \
  }                                                                            \
  static __WARPWAVE_DEVICE __SIZE_TYPE__ __cvta_generic_to_##name(             \
      const void *pointer) {                                                   \
    __SIZE_TYPE__ address;                                                     \
    asm("cvta.to." space ".u64 %0, %1;" : "=l"(address) : "l"(pointer));       \
    return address;                                                            \
  }                                                                            \
  static __WARPWAVE_DEVICE void *__cvta_##name##_to_generic(                   \
      __SIZE_TYPE__ address) {                                                 \
    void *pointer;                                                             \
    asm("cvta." space ".u64 %0, %1;" : "=l"(pointer) : "l"(address));          \
    return pointer;                                                            \
  }
__WARPWAVE_SPACE(global, __isGlobal, "global")
__WARPWAVE_SPACE(shared, __isShared, "shared")
__WARPWAVE_SPACE(constant, __isConstant, "const")
__WARPWAVE_SPACE(local, __isLocal, "local")
__WARPWAVE_SPACE(grid_constant, __isGridConstant, "param")
#undef __WARPWAVE_SPACE

// Libraries such as CUTLASS declare and call this function of nvcc's.
extern "C" __WARPWAVE_DEVICE unsigned int
__nvvm_get_smem_pointer(void *pointer) {
  return unsigned(__cvta_generic_to_shared(pointer));
}

// An access property is a hint for NVIDIA's L2 cache.
static __WARPWAVE_DEVICE void *
__nv_associate_access_property(const void *pointer, unsigned long long) {
  return const_cast<void *>(pointer);
}

namespace __warpwave {

/// Has `type` for the scalars and vectors that one instruction can move.
template <class Value, class = void> struct cacheable {};
template <class Value>
struct cacheable<Value, typename enable_if<__is_arithmetic(Value) &&
                                           sizeof(Value) <= 8>::type> {
  typedef Value type;
};
#define __WARPWAVE_VECTORS(name, element)                                      \
  template <> struct cacheable<name##2> {                                      \
    typedef name##2 type;                                                      \
  };
#define __WARPWAVE_VECTOR4(name, element, alignment)                           \
  template <> struct cacheable<name> : enable_if<sizeof(name) <= 16, name> {};
#include "vectors.def"

} // namespace __warpwave

// These are templates because hundreds of overloads would slow every compile.
// The attribute ranks them above a program's own templates of the same name,
// as overloads would be.
#define __WARPWAVE_LOAD(name, prefix, qualifier, ...)                          \
  template <class Value>                                                       \
  __WARPWAVE_DEVICE typename __warpwave::cacheable<Value>::type name(          \
      const Value *address) __attribute__((__enable_if__(true, ""))) {         \
    unsigned int w[4];                                                         \
    if (sizeof(Value) == 1)                                                    \
      asm qualifier(prefix ".u8 %0, [%1];"                                     \
                    : "=r"(w[0])                                               \
                    : "l"(address)                                             \
                    : __VA_ARGS__);                                            \
    else if (sizeof(Value) == 2)                                               \
      asm qualifier(prefix ".u16 %0, [%1];"                                    \
                    : "=r"(w[0])                                               \
                    : "l"(address)                                             \
                    : __VA_ARGS__);                                            \
    else if (sizeof(Value) == 4)                                               \
      asm qualifier(prefix ".u32 %0, [%1];"                                    \
                    : "=r"(w[0])                                               \
                    : "l"(address)                                             \
                    : __VA_ARGS__);                                            \
    else if (sizeof(Value) == 8)                                               \
      asm qualifier(prefix ".v2.u32 {%0, %1}, [%2];"                           \
                    : "=r"(w[0]), "=r"(w[1])                                   \
                    : "l"(address)                                             \
                    : __VA_ARGS__);                                            \
    else                                                                       \
      asm qualifier(prefix ".v4.u32 {%0, %1, %2, %3}, [%4];"                   \
                    : "=r"(w[0]), "=r"(w[1]), "=r"(w[2]), "=r"(w[3])           \
                    : "l"(address)                                             \
                    : __VA_ARGS__);                                            \
    Value value;                                                               \
    __builtin_memcpy((void *)&value, w, sizeof value);                         \
    return value;                                                              \
  }
__WARPWAVE_LOAD(__ldg, "ld.global.nc", , )
__WARPWAVE_LOAD(__ldca, "ld.global.ca", volatile, "memory")
__WARPWAVE_LOAD(__ldcg, "ld.global.cg", volatile, "memory")
__WARPWAVE_LOAD(__ldcs, "ld.global.cs", volatile, "memory")
__WARPWAVE_LOAD(__ldlu, "ld.global.lu", volatile, "memory")
__WARPWAVE_LOAD(__ldcv, "ld.global.cv", volatile, "memory")
#undef __WARPWAVE_LOAD

#define __WARPWAVE_STORE(name, prefix)                                         \
  template <class Value>                                                       \
  __WARPWAVE_DEVICE void name(                                                 \
      Value *address, typename __warpwave::cacheable<Value>::type value)       \
      __attribute__((__enable_if__(true, ""))) {                               \
    unsigned int w[4] = {};                                                    \
    __builtin_memcpy(w, &value, sizeof value);                                 \
    if (sizeof(Value) == 1)                                                    \
      asm volatile(prefix ".u8 [%0], %1;"                                      \
                   :                                                           \
                   : "l"(address), "r"(w[0])                                   \
                   : "memory");                                                \
    else if (sizeof(Value) == 2)                                               \
      asm volatile(prefix ".u16 [%0], %1;"                                     \
                   :                                                           \
                   : "l"(address), "r"(w[0])                                   \
                   : "memory");                                                \
    else if (sizeof(Value) == 4)                                               \
      asm volatile(prefix ".u32 [%0], %1;"                                     \
                   :                                                           \
                   : "l"(address), "r"(w[0])                                   \
                   : "memory");                                                \
    else if (sizeof(Value) == 8)                                               \
      asm volatile(prefix ".v2.u32 [%0], {%1, %2};"                            \
                   :                                                           \
                   : "l"(address), "r"(w[0]), "r"(w[1])                        \
                   : "memory");                                                \
    else                                                                       \
      asm volatile(prefix ".v4.u32 [%0], {%1, %2, %3, %4};"                    \
                   :                                                           \
                   : "l"(address), "r"(w[0]), "r"(w[1]), "r"(w[2]), "r"(w[3])  \
                   : "memory");                                                \
  }
__WARPWAVE_STORE(__stwb, "st.global.wb")
__WARPWAVE_STORE(__stcg, "st.global.cg")
__WARPWAVE_STORE(__stcs, "st.global.cs")
__WARPWAVE_STORE(__stwt, "st.global.wt")
#undef __WARPWAVE_STORE

#endif // WARPWAVE_DETAIL_MEMORY_INTRINSICS_H
