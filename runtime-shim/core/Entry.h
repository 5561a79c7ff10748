//===- Entry.h - What every entry point does --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// api/generate.py writes the entry points in terms of this file.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_ENTRY_H
#define WARPWAVE_RUNTIME_SHIM_CORE_ENTRY_H

#include "core/Capture.h"
#include "core/Copy.h"
#include "core/Graph.h"
#include "core/Launch.h"
#include "core/Memory.h"
#include "core/Texture.h"

#include <bit>

namespace warpwave {

enum class Api { Runtime, Driver };

/// The sections of the API tables.
enum class Needs { Devices, Context };

/// Meets a call's needs. Returns false if nothing is left for the call to do.
bool enter(Api Family, Needs Wanted, bool Releases);

/// An argument, as a message shows it.
struct Argument {
  template <class T> Argument(const char *Name, const T &Value) : Name(Name) {
    if constexpr (std::is_pointer_v<T>)
      show(reinterpret_cast<const void *>(Value));
    else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
      show(static_cast<long long>(Value));
    else if constexpr (std::is_same_v<T, dim3>)
      show(Value);
  }

  void show(const void *Value);
  void show(long long Value);
  void show(dim3 Value);

  const char *Name;
  char Text[40] = "{...}";
};

/// Turns the exception being handled into a call's result.
cudaError_t reportFailure(Api Family, const char *Name,
                          std::initializer_list<Argument> Arguments);

/// Views a value of the driver API as the runtime API's twin of its type.
template <class To, class From> To twin(From Value) {
  if constexpr (std::is_pointer_v<From>)
    if constexpr (requires { sizeof(*Value); })
      static_assert(sizeof(*Value) == sizeof(*To()));
  return std::bit_cast<To>(Value);
}

cudaError_t lastError(bool Clear);

/// One revision of a function of the driver API.
struct DriverSymbol {
  std::string_view Name;
  /// The CUDA version that replaced it.
  int Before;
  void *Legacy, *PerThread;
};
/// Generated. Older revisions come first.
std::span<const DriverSymbol> driverSymbols();

/// Gives null for a function that is not there.
void *findDriverFunction(const char *Name, int Version, uint64_t Flags,
                         bool PerThread,
                         CUdriverProcAddressQueryResult *Outcome);

void giveSpan(void **Base, size_t *Size, std::span<char> Whole);
void giveHandles(void *Result, unsigned Room, const std::vector<Handle> &All);
void giveParameter(size_t *Offset, size_t *Size, KernelInfo::Parameter Found);
const char *knownText(const char *Text);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_ENTRY_H
