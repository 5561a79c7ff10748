//===- Engine.h - Calls to rocBLAS and rocSOLVER ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A handle of CUDA's may serve several streams at once, where rocBLAS's has a
// single workspace. So each call asks rocBLAS what it needs, and gets that from
// the caller's workspace or, in stream order, from a pool.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUBLAS_ENGINE_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUBLAS_ENGINE_H

#include <cublas_v2.h>

#include "cublas/Rocm.h"

#include <memory>
#include <mutex>
#include <vector>

namespace warpwave::cublas {

/// What the handles of cuBLAS and cuSOLVER have in common.
class Engine {
public:
  Engine();

  cudaStream_t Stream = nullptr;
  rocblas_atomics_mode Atomics = rocblas_atomics_not_allowed;

private:
  friend class Job;

  std::mutex Lock;
  RocmObject<rocblas_handle> Rocblas;
  std::shared_ptr<CUmemPoolHandle_st> Pool;
};

/// The steps of one call to the API, and the memory that they share.
class Job {
public:
  /// Takes memory from `Lent`, as far as that goes.
  explicit Job(Engine &On, std::span<char> Lent = {});
  /// A job that does nothing but add the bytes that it would take to `Needed`.
  Job(Engine &On, size_t &Needed);
  ~Job();

  /// Calls a function of ROCm's. Its handle is added, and enums are converted.
  template <class... Parameters, class... Given>
  void run(RocmFunction<rocblas_status, rocblas_handle, Parameters...> &Callee,
           Given... Arguments) {
    submit([&](rocblas_handle Handle) {
      Callee(Handle, convert<Parameters>(Arguments)...);
    });
  }

  /// Device memory that lasts as long as the job.
  template <class T> T *scratch(size_t Count) {
    return static_cast<T *>(take(Count * sizeof(T)));
  }

  void copy(void *To, const void *From, size_t Bytes);
  void copyColumns(void *To, size_t ToPitch, const void *From, size_t FromPitch,
                   size_t Bytes, size_t Columns);
  void clear(void *To, size_t Bytes);
  /// Waits for the steps so far.
  void finish();
  template <class T> std::vector<T> download(const T *From, size_t Count) {
    std::vector<T> Values(Count);
    copy(Values.data(), From, Count * sizeof(T));
    finish();
    return Values;
  }
  bool isMeasuring() const { return Needed; }

  /// Where the scalars are that run() is given.
  rocblas_pointer_mode Scalars = rocblas_pointer_mode_host;
  /// Whether run() asks for the size of the workspace. If not, rocBLAS
  /// allocates it.
  bool Queries = true;

private:
  template <class To, class From> static To convert(From Value) {
    if constexpr (std::is_enum_v<To> && !std::is_same_v<To, From>)
      return toRocm(Value, To());
    else
      return Value;
  }

  void submit(llvm::function_ref<void(rocblas_handle)> Call);
  void *take(size_t Bytes);

  Engine &On;
  std::lock_guard<std::mutex> Guard;
  std::span<char> Lent;
  size_t *Needed = nullptr;
  std::vector<void *> FromPool;
};

template <class T> constexpr T One = {1};
template <class T> constexpr T Zero = {};

template <class T> T *as(void *Data) { return static_cast<T *>(Data); }
template <class T> const T *as(const void *Data) {
  return static_cast<const T *>(Data);
}

/// The type of the real part.
cudaDataType realType(cudaDataType Type);

/// Refuses a mixture of types.
cudaDataType commonType(std::initializer_list<cudaDataType> Types);

/// Solves with LU factors that have no pivots, which rocSOLVER cannot. `Solve`
/// applies the inverse of one triangle.
void solveWithoutPivots(
    cublasOperation_t Transposed,
    llvm::function_ref<void(rocblas_fill, rocblas_diagonal)> Solve);

} // namespace warpwave::cublas

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUBLAS_ENGINE_H
