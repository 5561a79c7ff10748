//===- Loader.h - libcudart's way to libcuda --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// libcudart has no state. It passes each call on to libcuda.so.1, so all its
// copies in a process, static or shared, agree with each other and with the
// driver API. It needs no C++ library.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CUDART_LOADER_H
#define WARPWAVE_RUNTIME_SHIM_CUDART_LOADER_H

#include <cuda_runtime_api.h>

namespace warpwave {

/// A symbol of Warpwave's libcuda, or null if that library cannot be found.
[[gnu::visibility("hidden")]] void *findInDriver(const char *Name);

template <auto &Self, class... Arguments>
[[gnu::always_inline]] static inline cudaError_t
callDriver(const char *Name, Arguments... Values) {
  static void *Cached;
  void *Address = __atomic_load_n(&Cached, __ATOMIC_ACQUIRE);
  if (!Address) [[unlikely]] {
    if (!(Address = findInDriver(Name)))
      return cudaErrorInsufficientDriver;
    __atomic_store_n(&Cached, Address, __ATOMIC_RELEASE);
  }
  return reinterpret_cast<decltype(&Self)>(Address)(Values...);
}

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CUDART_LOADER_H
