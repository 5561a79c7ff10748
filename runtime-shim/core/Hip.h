//===- Hip.h - The HIP runtime, bound at run time ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_HIP_H
#define WARPWAVE_RUNTIME_SHIM_CORE_HIP_H

#include <cuda.h>
#include <driver_types.h>

namespace warpwave {

/// hipDeviceProp_t, as far as no attribute gives the same.
struct HipProperties {
  char Name[256];
  cudaUUID_t Uuid;
  char Unused0[16];
  size_t TotalMemory;
  char Unused1[864];
  /// Such as "gfx90a:sramecc+:xnack-".
  char Target[256];
  char Unused2[56];
};

enum class HipAttribute {
#define HIP_ATTRIBUTE(Name, Value) Name = Value,
#include "core/Hip.def"
};

/// HIP's values for a stream's priority.
enum HipPriority { HighPriority = -1, NormalPriority = 0, LowPriority = 1 };

/// Throws the Failure that matches a hipError_t.
[[noreturn]] void failInHip(const char *Function, int Status);

template <class... Parameters> struct HipFunction {
  /// Calls the function, and throws if it fails.
  void operator()(Parameters... Arguments) const {
    if (int Status = Unchecked(Arguments...)) [[unlikely]]
      failInHip(Name, Status);
  }

  const char *Name;
  int (*Unchecked)(Parameters...) = nullptr;
};

#define HIP_FUNCTION(Name, ...) inline HipFunction<__VA_ARGS__> Name{#Name};
#include "core/Hip.def"

/// Loads HIP, on the simulator if WARPWAVE_SIM is set, and binds the functions
/// above. Returns the handle that dlopen gave.
void *loadHip();

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_HIP_H
