//===- Call.h - Workspaces and info values ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A routine is written once, as the steps of a Call. Its _bufferSize query runs
// the same steps to add up their memory.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUSOLVER_CALL_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUSOLVER_CALL_H

#include <cusolverDn.h>

#include "cublas/Engine.h"
#include "cusolver/Rocm.h"

#include <algorithm>

// NOLINTNEXTLINE(readability-identifier-naming): the API fixes this name.
struct cusolverDnContext : warpwave::cublas::Engine {
  cusolverDnContext() { warpwave::cublas::rocsolverLibrary.load(); }
  void setDeterminism(cusolverDeterministicMode_t To);

  cusolverDeterministicMode_t Determinism = CUSOLVER_DETERMINISTIC_RESULTS;
  // These only permit shortcuts, and are kept for the program to read back.
  cusolverMathMode_t Math = CUSOLVER_DEFAULT_MATH;
  cudaEmulationStrategy_t Emulation = CUDA_EMULATION_STRATEGY_DEFAULT;
};

namespace warpwave::cusolver {

template <class T> T &use(T *Handle) {
  require(Handle, cudaErrorInitializationError, "a handle is null");
  return *Handle;
}

class Call : public Job {
public:
  Call(Engine &On, std::span<char> Lent, int *Info)
      : Job(On, Lent), Info(Info) {}
  Call(Engine &On, size_t &Needed) : Job(On, Needed) {}

protected:
  /// A condition on the argument that LAPACK has at `Position`.
  struct Rule {
    int Position;
    bool Holds;
  };
  /// Gives whether all hold. If not, `Info` gets minus the first position.
  bool accepts(std::initializer_list<Rule> Rules);
  /// Like accepts(), but fails.
  void expect(std::initializer_list<Rule> Rules);

  /// Reports success for a function of ROCm's that has no `info` of its own.
  void clearInfo();

  /// Whether a leading dimension leaves room for a column.
  static bool spans(int64_t Leading, int64_t Rows) {
    return Leading >= std::max<int64_t>(Rows, 1);
  }

  int *const Info = nullptr;
};

/// Memory that the program lends to a call.
struct Workspace {
  Workspace() = default;
  template <class T>
  Workspace(T *Start, int Length)
      : Workspace(static_cast<void *>(Start), std::max(Length, 0) * sizeof(T)) {
  }
  Workspace(void *Start, size_t Size)
      : Bytes(as<char>(Start), Start ? Size : 0) {}

  std::span<char> Bytes;
};

/// Fits an argument to a routine's parameter. The 64-bit API has untyped
/// pointers and wider sizes, and queries have constant pointers.
template <class To, class From> To fit(From Value) {
  if constexpr (std::is_same_v<To, int> && std::is_same_v<From, int64_t>)
    require(Value == int(Value), cudaErrorNotSupported,
            "this routine's sizes must fit into 32 bits");
  if constexpr (std::is_pointer_v<From>)
    return static_cast<To>(
        const_cast<std::remove_const_t<std::remove_pointer_t<From>> *>(Value));
  else
    return Value;
}

/// Runs a routine.
template <class Kind, class... Parameters, class... Given>
void solve(cusolverDnHandle_t Handle, Workspace Lent, int *Info,
           void (Kind::*Routine)(Parameters...), Given... Arguments) {
  (Kind(use(Handle), Lent.Bytes, Info).*Routine)(fit<Parameters>(Arguments)...);
}

/// Gives the bytes that a routine needs. As in CUDA, bad arguments are left
/// for the routine itself to report.
template <class Kind, class... Parameters, class... Given>
void measure(cusolverDnHandle_t Handle, size_t *OnDevice, size_t *OnHost,
             void (Kind::*Routine)(Parameters...), Given... Arguments) {
  required(OnHost, "the place for the host's size") = 0;
  size_t &Needed = required(OnDevice, "the place for the size") = 1;
  try {
    (Kind(use(Handle), Needed).*Routine)(fit<Parameters>(Arguments)...);
  } catch (const Failure &Problem) {
    if (Problem.Code != cudaErrorInvalidValue)
      throw;
  }
}

/// The same, in elements. The pool supplies what an int cannot count.
template <class T, class... Given>
void measure(cusolverDnHandle_t Handle, int *Length, Given... Arguments) {
  size_t OnDevice, OnHost;
  measure(Handle, &OnDevice, &OnHost, Arguments...);
  required(Length, "lwork") =
      std::min<size_t>(OnDevice / sizeof(T) + 1, INT_MAX);
}

} // namespace warpwave::cusolver

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUSOLVER_CALL_H
