//===- Support.h - What the math libraries share ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The libraries reach the GPU through the runtime API, as programs do, and
// fail as the rest of the shim does: see core/Error.h.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_SUPPORT_H
#define WARPWAVE_RUNTIME_SHIM_MATH_SUPPORT_H

#include "core/Error.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <atomic>
#include <cuComplex.h>
#include <library_types.h>
#include <memory>
#include <span>
#include <tuple>

namespace warpwave {

/// A failure whose status no cudaError_t stands for.
struct Refusal : Failure {
  Refusal(int Status, const char *Cause)
      : Failure(cudaErrorInvalidValue, Cause), Status(Status) {}
  int Status;
};

[[noreturn]] inline void refuse(int Status, const char *Cause) {
  throw Refusal(Status, Cause);
}

/// Turns the exception being handled into the result of the call `Name`.
int statusOfFailure(const char *Name, int (*ToStatus)(cudaError_t));

/// Throws if a call to the runtime API has failed.
void check(cudaError_t Code);

/// Gives `Enqueue` a hipStream_t whose work takes its place in `Stream`, or in
/// its capture.
void onStream(cudaStream_t Stream, llvm::function_ref<void(void *)> Enqueue);

/// Answers a library's GetProperty.
int versionPart(libraryPropertyType Part, int Major, int Minor, int Patch);

/// Device memory that only grows, and loses its contents when it does.
class DeviceBuffer {
public:
  DeviceBuffer() = default;
  DeviceBuffer(const DeviceBuffer &) = delete;
  ~DeviceBuffer();

  void *reserve(size_t Bytes);

private:
  void *Data = nullptr;
  size_t Size = 0;
};

/// One of ROCm's libraries, loaded at its first use.
class RocmLibrary {
public:
  constexpr RocmLibrary(const char *Name, std::span<const char *const> Sonames)
      : Name(Name), Sonames(Sonames) {}

  /// Fails with cudaErrorInitializationError if the library is missing.
  void load();
  void *find(const char *Function);

private:
  const char *Name;
  std::span<const char *const> Sonames;
  std::atomic<void *> Loaded = nullptr;
};

/// A function of ROCm's, bound at its first call.
template <class Result, class... Parameters> class RocmFunction {
public:
  constexpr RocmFunction(RocmLibrary &Home, const char *Name)
      : Home(Home), Name(Name) {}

  Result status(Parameters... Arguments) {
    if (!Address) [[unlikely]]
      Address = Home.find(Name);
    return reinterpret_cast<Result (*)(Parameters...)>(Address.load())(
        Arguments...);
  }

  /// Calls the function, and throws if it fails.
  void operator()(Parameters... Arguments) {
    Result Outcome = status(Arguments...);
    if (cudaError_t Code = fromRocm(Outcome)) [[unlikely]]
      fail(Code, "%s returned %d", Name, int(Outcome));
  }

private:
  RocmLibrary &Home;
  const char *Name;
  std::atomic<void *> Address = nullptr;
};

/// Owns one of ROCm's objects, which `Make` gives through its first argument.
template <class Handle> class RocmObject {
public:
  RocmObject() = default;
  template <class Create, class Destroy, class... Given>
  RocmObject(Create &Make, Destroy &Unmake, Given... Arguments) {
    Handle Made;
    Make(&Made, Arguments...);
    Object.reset(Made, [&Unmake](Handle Doomed) { Unmake.status(Doomed); });
  }

  operator Handle() const { return Object.get(); }

private:
  std::shared_ptr<std::remove_pointer_t<Handle>> Object;
};

template <class T>
constexpr bool IsComplex =
    std::is_same_v<T, cuComplex> || std::is_same_v<T, cuDoubleComplex>;

/// The type of an element's real part.
template <class T>
using RealOf =
    std::conditional_t<sizeof(T) == (IsComplex<T> ? 8 : 4), float, double>;

/// Of one thing for each precision, in the tables' order, the one for T.
template <class T, class... Each> constexpr auto &pick(Each &...Choices) {
  constexpr int Place = 2 * IsComplex<T> + std::is_same_v<RealOf<T>, double>;
  return std::get<Place>(std::tie(Choices...));
}

/// Calls `Body` with a zero of the element type that `Type` names.
template <class Generic> void withPrecision(cudaDataType Type, Generic Body) {
  switch (Type) {
  case CUDA_R_32F:
    return Body(float());
  case CUDA_R_64F:
    return Body(double());
  case CUDA_C_32F:
    return Body(cuComplex());
  case CUDA_C_64F:
    return Body(cuDoubleComplex());
  default:
    fail(cudaErrorNotSupported, "data type %d is not supported here", Type);
  }
}

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_MATH_SUPPORT_H
