//===- Kernel.h - The frame of a test kernel --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A test defines `test`, which hsa-run runs in each thread. Compiled for the
// host, the same source gives the reference for what it passes to `record`.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TESTS_SIMULATOR_INPUTS_KERNEL_H
#define WARPWAVE_TESTS_SIMULATOR_INPUTS_KERNEL_H

#include "Results.h"

using U8 = uint8_t;
using I8 = int8_t;
using U16 = uint16_t;
using I16 = int16_t;
using U32 = uint32_t;
using I32 = int32_t;
using U64 = uint64_t;
using I64 = int64_t;
using Half = _Float16;
template <typename T, unsigned Count>
using Vector = T __attribute__((ext_vector_type(Count)));

template <typename To, typename From> To bitCast(From Value) {
  return __builtin_bit_cast(To, Value);
}

/// All NaNs count as one.
template <typename T> U64 bitsOf(T Value) {
  if constexpr (__is_floating_point(T))
    if (__builtin_isnan(Value))
      return ~0ull;
  if constexpr (sizeof(T) == 8)
    return bitCast<U64>(Value);
  else if constexpr (sizeof(T) == 4)
    return bitCast<U32>(Value);
  else if constexpr (sizeof(T) == 2)
    return bitCast<U16>(Value);
  else
    return U8(Value);
}

inline U32 hash(U32 A, U32 B = 0) {
  U32 X = A * 0x9e3779b1 + B * 0x85ebca6b + 1;
  X = (X ^ X >> 15) * 0x2c1b3c6d;
  X = (X ^ X >> 12) * 0x297a2d39;
  return X ^ X >> 15;
}

struct Thread {
  U32 Id, Group;
  Results *Out;
  /// A zero-filled page that all threads share.
  U32 *Page;

  U32 local() const { return Id % GroupThreads; }

  template <typename T>
  void expect(T Actual, __remove_cvref(T) Expected,
              U32 Line = __builtin_LINE()) {
    add(bitsOf(Actual), bitsOf(Expected), Line, 0, false);
  }

  /// The host must get the same, to `Ulps` units in the last place.
  template <typename T>
  void record(T Actual, U16 Ulps = 0, U32 Line = __builtin_LINE()) {
    add(bitsOf(Actual), 0, Line, Ulps, true);
  }

  void add(U64 Actual, U64 Expected, U32 Line, U16 Ulps, bool AskHost) {
    append(Out, Actual, Expected, Line, Ulps, AskHost);
  }

  [[gnu::noinline]] static void append(Results *To, U64 Actual, U64 Expected,
                                       U32 Line, U16 Ulps, bool AskHost) {
    To->Entries[To->Count++] = {Actual, Expected, Line, Ulps, AskHost};
  }
};

static void test(Thread &T);

#ifdef __AMDGCN__
#define KERNEL                                                                 \
  extern "C" [[clang::device_kernel, gnu::visibility("protected")]] void
#define LDS                                                                    \
  [[clang::loader_uninitialized]] static __attribute__((address_space(3)))

inline U32 waveSize() { return __builtin_amdgcn_wavefrontsize(); }

inline void barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// NOLINTNEXTLINE(misc-definitions-in-headers): each test is one file.
KERNEL run(Results *All, U32 *Page) {
  U32 Group = __builtin_amdgcn_workgroup_id_x();
  U32 Id = Group * GroupThreads + __builtin_amdgcn_workitem_id_x();
  Thread T = {Id, Group, All + Id, Page};
  test(T);
}
#else
extern "C" void runOnHost(Results *Out, U32 Id) {
  Thread T = {Id, Id / GroupThreads, Out, nullptr};
  test(T);
}
#endif

#endif // WARPWAVE_TESTS_SIMULATOR_INPUTS_KERNEL_H
