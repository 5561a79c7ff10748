//===- Context.h - Handles, and calls to rocSPARSE --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Descriptors are plain structs of ours. Each call makes rocSPARSE's from them,
// as rocSPARSE ties an analysis to the matrix where CUDA has a separate plan.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_CONTEXT_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_CONTEXT_H

#include <cusparse.h>

#include "cusparse/Rocm.h"

#include <mutex>

namespace warpwave::cusparse {

/// What an analysis of the older API has found.
struct Analysis : RocmObject<rocsparse_mat_info> {
  Analysis()
      : RocmObject(rocsparse_create_mat_info, rocsparse_destroy_mat_info) {}
};

} // namespace warpwave::cusparse

// NOLINTBEGIN(readability-identifier-naming): the API fixes these names.
struct cusparseContext {
  using Handle = warpwave::cusparse::rocsparse_handle;

  cusparseContext();
  /// Gives `Call` rocSPARSE's handle, set to the stream and the pointer mode.
  void submit(llvm::function_ref<void(Handle)> Call);

  cudaStream_t Stream = nullptr;
  cusparsePointerMode_t Scalars = CUSPARSE_POINTER_MODE_HOST;

private:
  std::mutex Lock;
  warpwave::RocmObject<Handle> Rocsparse;
};

struct cusparseMatDescr {
  cusparseMatrixType_t Type = CUSPARSE_MATRIX_TYPE_GENERAL;
  cusparseFillMode_t Fill = CUSPARSE_FILL_MODE_LOWER;
  cusparseDiagType_t Diagonal = CUSPARSE_DIAG_TYPE_NON_UNIT;
  cusparseIndexBase_t Base = CUSPARSE_INDEX_BASE_ZERO;

  warpwave::RocmObject<warpwave::cusparse::rocsparse_mat_descr> inRocm() const;
};

struct bsrsv2Info : warpwave::cusparse::Analysis {};
struct bsrsm2Info : warpwave::cusparse::Analysis {};
struct csrilu02Info : warpwave::cusparse::Analysis {};
struct bsrilu02Info : warpwave::cusparse::Analysis {};
struct csric02Info : warpwave::cusparse::Analysis {};
struct bsric02Info : warpwave::cusparse::Analysis {};
// NOLINTEND(readability-identifier-naming)

namespace warpwave::cusparse {

template <class T> T &use(T *Object) {
  return required(Object, "a handle or a descriptor");
}

template <class T> void create(T **Result) {
  T *&Place = required(Result, "the result");
  Place = new T;
}

/// Stores results, which are given as pairs of a place and a value.
template <class T, class Value, class... More>
void store(T *Place, const Value &Result, const More &...Rest) {
  required(Place, "a result") = Result;
  if constexpr (sizeof...(Rest) > 0)
    store(Rest...);
}

/// Refuses a value that its enumeration does not have.
template <class Enum> Enum valid(Enum Value) {
  require(isKnown(Value), "an enumeration has no such value");
  return Value;
}

/// Like toRocm(), for a type that CUDA has and rocSPARSE may lack.
rocsparse_datatype dataType(cudaDataType Type);

/// An argument of CUDA's, as the parameter of rocSPARSE's that has type `To`.
template <class To, class From> decltype(auto) convert(const From &Value) {
  if constexpr (std::is_convertible_v<const From &, To>)
    return Value;
  else if constexpr (std::is_same_v<From, cudaDataType>)
    return dataType(Value);
  else if constexpr (std::is_enum_v<From>)
    return toRocm(Value);
  else if constexpr (std::is_convertible_v<From, const Analysis *>)
    return use(Value);
  else
    return use(Value).inRocm();
}

/// Runs one function of rocSPARSE's with the handle's settings. The generic API
/// has another status for a null handle, and checks it first.
template <class... Parameters, class... Given>
void call(
    RocmFunction<rocsparse_status, rocsparse_handle, Parameters...> &Callee,
    cusparseHandle_t Handle, const Given &...Arguments) {
  require(Handle, cudaErrorInitializationError, "the handle is null");
  Handle->submit([&](rocsparse_handle Own) {
    Callee(Own, convert<Parameters>(Arguments)...);
  });
}

/// Stands for memory that rocSPARSE does not touch, but refuses if it is null.
inline void *UnusedBuffer = &UnusedBuffer;

/// The size of a buffer that is not needed, where programs do not expect 0.
constexpr size_t TokenSize = 256;

} // namespace warpwave::cusparse

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_CONTEXT_H
