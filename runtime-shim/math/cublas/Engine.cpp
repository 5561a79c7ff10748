//===- Engine.cpp - Calls to rocBLAS and rocSOLVER ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cublas/Engine.h"

#include <algorithm>

using namespace warpwave;
using namespace warpwave::cublas;

/// What cudaMalloc gives, and kernels may rely on.
constexpr size_t Alignment = 256;

Engine::Engine() {
  rocblasLibrary.load();
  cudaMemPoolProps Properties = {};
  Properties.allocType = cudaMemAllocationTypePinned;
  Properties.location.type = cudaMemLocationTypeDevice;
  check(cudaGetDevice(&Properties.location.id));
  cudaMemPool_t NewPool;
  check(cudaMemPoolCreate(&NewPool, &Properties));
  Pool.reset(NewPool, cudaMemPoolDestroy);
  // As much as rocBLAS would keep by itself.
  uint64_t Kept = 32 << 20;
  check(
      cudaMemPoolSetAttribute(NewPool, cudaMemPoolAttrReleaseThreshold, &Kept));

  Rocblas = {rocblas_create_handle, rocblas_destroy_handle};
  // This frees the workspace that a handle starts with.
  rocblas_set_workspace(Rocblas, nullptr, 0);
}

Job::Job(Engine &On, std::span<char> Lent)
    : On(On), Guard(On.Lock), Lent(Lent) {}

Job::Job(Engine &On, size_t &Needed)
    : On(On), Guard(On.Lock), Needed(&Needed) {}

Job::~Job() {
  for (void *Each : FromPool)
    cudaFreeAsync(Each, On.Stream);
}

void *Job::take(size_t Bytes) {
  if (Needed) {
    *Needed += Bytes + Alignment;
    return nullptr;
  }
  void *Start = Lent.data();
  size_t Room = Lent.size();
  if (Start && std::align(Alignment, Bytes, Start, Room)) {
    Lent = Lent.last(Room - Bytes);
    return Start;
  }
  check(cudaMallocFromPoolAsync(&Start, std::max<size_t>(Bytes, 1),
                                On.Pool.get(), On.Stream));
  return FromPool.emplace_back(Start);
}

/// Also checks the call's arguments, as far as rocBLAS does that in a query.
static size_t workspaceOf(llvm::function_ref<void(rocblas_handle)> Call,
                          rocblas_handle Handle) {
  size_t Bytes = 0;
  rocblas_start_device_memory_size_query(Handle);
  try {
    Call(Handle);
  } catch (...) {
    rocblas_stop_device_memory_size_query(Handle, &Bytes);
    throw;
  }
  rocblas_stop_device_memory_size_query(Handle, &Bytes);
  return Bytes;
}

void Job::submit(llvm::function_ref<void(rocblas_handle)> Call) {
  rocblas_handle Handle = On.Rocblas;
  rocblas_set_pointer_mode(Handle, Scalars);
  rocblas_set_atomics_mode(Handle, On.Atomics);
  // The next step may have the same memory.
  std::span<char> Unused = Lent;
  size_t Bytes = Queries ? workspaceOf(Call, Handle) : 0;
  void *Workspace = Bytes ? take(Bytes) : nullptr;
  Lent = Unused;
  if (Needed)
    return;
  onStream(On.Stream, [&](void *HipStream) {
    rocblas_set_stream(Handle, HipStream);
    rocblas_set_workspace(Handle, Workspace, Bytes);
    Call(Handle);
  });
}

void Job::copy(void *To, const void *From, size_t Bytes) {
  if (!Needed)
    check(cudaMemcpyAsync(To, From, Bytes, cudaMemcpyDefault, On.Stream));
}

void Job::copyColumns(void *To, size_t ToPitch, const void *From,
                      size_t FromPitch, size_t Bytes, size_t Columns) {
  if (!Needed)
    check(cudaMemcpy2DAsync(To, ToPitch, From, FromPitch, Bytes, Columns,
                            cudaMemcpyDefault, On.Stream));
}

void Job::clear(void *To, size_t Bytes) {
  if (!Needed)
    check(cudaMemsetAsync(To, 0, Bytes, On.Stream));
}

void Job::finish() {
  if (!Needed)
    check(cudaStreamSynchronize(On.Stream));
}

cudaDataType cublas::realType(cudaDataType Type) {
  return Type == CUDA_C_32F   ? CUDA_R_32F
         : Type == CUDA_C_64F ? CUDA_R_64F
                              : Type;
}

cudaDataType cublas::commonType(std::initializer_list<cudaDataType> Types) {
  for (cudaDataType Each : Types)
    require(Each == *Types.begin(), cudaErrorNotSupported,
            "this mixture of data types is not supported");
  return *Types.begin();
}

void cublas::solveWithoutPivots(
    cublasOperation_t Transposed,
    llvm::function_ref<void(rocblas_fill, rocblas_diagonal)> Solve) {
  if (Transposed == CUBLAS_OP_N)
    Solve(rocblas_fill_lower, rocblas_diagonal_unit);
  Solve(rocblas_fill_upper, rocblas_diagonal_non_unit);
  if (Transposed != CUBLAS_OP_N)
    Solve(rocblas_fill_lower, rocblas_diagonal_unit);
}
