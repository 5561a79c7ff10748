//===- Error.h - How calls fail ---------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Inside the library a failure is an exception with a cudaError_t and its
// cause. Each entry point catches it and applies its API's rules.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_ERROR_H
#define WARPWAVE_RUNTIME_SHIM_CORE_ERROR_H

#include <cuda.h>
#include <cuda_runtime_api.h>
#include <functional>
#include <stdexcept>
#include <utility>

namespace warpwave {

struct Failure : std::runtime_error {
  Failure(cudaError_t Code, const std::string &Cause)
      : runtime_error(Cause), Code(Code) {}
  cudaError_t Code;
};

[[noreturn, gnu::format(printf, 2, 3)]] void fail(cudaError_t Code,
                                                  const char *Format, ...);

/// Like fail(), for a cause that the code alone would leave a mystery. Each
/// such cause is printed once.
[[noreturn, gnu::format(printf, 2, 3)]] void failAloud(cudaError_t Code,
                                                       const char *Format, ...);

/// The exception that is being handled, whatever its type.
Failure currentFailure();

/// Prints or throws the text about a failed call, as WARPWAVE_ERRORS asks.
void announceFailure(bool MayThrow,
                     const std::function<std::string()> &Describe);

inline void require(bool Condition, cudaError_t Code, const char *Cause) {
  if (!Condition) [[unlikely]]
    fail(Code, "%s", Cause);
}

inline void require(bool Condition, const char *Cause) {
  require(Condition, cudaErrorInvalidValue, Cause);
}

inline void requireFlags(unsigned long long Flags, unsigned long long Known) {
  if (Flags & ~Known) [[unlikely]]
    fail(cudaErrorInvalidValue, "flags %#llx are not valid here",
         Flags & ~Known);
}

/// The object behind a pointer argument.
template <class T> T &required(T *Pointer, const char *Name) {
  if (!Pointer) [[unlikely]]
    fail(cudaErrorInvalidValue, "%s is null", Name);
  return *Pointer;
}

/// Stores a result that the caller may not want.
template <class T, class V> void give(T *Result, const V &Value) {
  if (Result)
    *Result = Value;
}

/// Stores a string, cut to fit.
void giveText(char *Buffer, long Size, const std::string &Text);

/// The driver API's code for the same failure.
CUresult toDriverCode(cudaError_t Code);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_ERROR_H
