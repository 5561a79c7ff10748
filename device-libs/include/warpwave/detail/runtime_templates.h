//===- runtime_templates.h - C++ forms of the runtime API -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Overloads that take typed pointers, kernels and symbols, and the functions
// that Clang looks up to compile a <<<...>>> launch.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_RUNTIME_TEMPLATES_H
#define WARPWAVE_DETAIL_RUNTIME_TEMPLATES_H

#include <channel_descriptor.h>
#include <cuda_runtime_api.h>
#include <driver_functions.h>
#include <library_types.h>

#ifdef __cplusplus

// Launches

#ifdef __CUDACC__
extern "C" {
// The host pass renames calls of these to Warpwave's own functions.
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
int __hipPushCallConfiguration(
    dim3 grid, dim3 block, size_t sharedBytes = 0,
    cudaStream_t stream = 0) __asm__("__warpwavePushCallConfiguration_ptsz");
#else
int __hipPushCallConfiguration(dim3 grid, dim3 block, size_t sharedBytes = 0,
                               cudaStream_t stream = 0);
#endif
cudaError_t hipLaunchKernel(const void *kernel, dim3 grid, dim3 block,
                            void **arguments, size_t sharedBytes,
                            cudaStream_t stream);
cudaError_t hipLaunchKernel_spt(const void *kernel, dim3 grid, dim3 block,
                                void **arguments, size_t sharedBytes,
                                cudaStream_t stream);
}
#endif

template <class T>
inline cudaError_t cudaLaunchKernel(T *kernel, dim3 grid, dim3 block,
                                    void **arguments, size_t sharedBytes = 0,
                                    cudaStream_t stream = 0) {
  return ::cudaLaunchKernel((const void *)kernel, grid, block, arguments,
                            sharedBytes, stream);
}

template <class T>
inline cudaError_t
cudaLaunchCooperativeKernel(T *kernel, dim3 grid, dim3 block, void **arguments,
                            size_t sharedBytes = 0, cudaStream_t stream = 0) {
  return ::cudaLaunchCooperativeKernel((const void *)kernel, grid, block,
                                       arguments, sharedBytes, stream);
}

#if __cplusplus >= 201103L
template <class... Arguments>
inline cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config,
                                      cudaKernel_t kernel,
                                      Arguments &&...arguments) {
  void *addresses[] = {(void *)__builtin_addressof(arguments)..., nullptr};
  return ::cudaLaunchKernelExC(config, kernel, addresses);
}

template <class... Parameters, class... Arguments>
inline cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config,
                                      void (*kernel)(Parameters...),
                                      Arguments &&...arguments) {
  // The call converts each argument to its parameter's type.
  return [&](Parameters... values) {
    void *addresses[] = {(void *)__builtin_addressof(values)..., nullptr};
    return ::cudaLaunchKernelExC(config, (const void *)kernel, addresses);
  }(static_cast<Arguments &&>(arguments)...);
}
#endif

// Kernels

template <class T>
inline cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes,
                                         T *kernel) {
  return ::cudaFuncGetAttributes(attributes, (const void *)kernel);
}

template <class T>
inline cudaError_t cudaFuncSetAttribute(T *kernel, cudaFuncAttribute attribute,
                                        int value) {
  return ::cudaFuncSetAttribute((const void *)kernel, attribute, value);
}

template <class T>
inline cudaError_t cudaFuncSetCacheConfig(T *kernel, cudaFuncCache config) {
  return ::cudaFuncSetCacheConfig((const void *)kernel, config);
}

template <class T>
inline cudaError_t cudaFuncSetSharedMemConfig(T *kernel,
                                              cudaSharedMemConfig config) {
  return ::cudaFuncSetSharedMemConfig((const void *)kernel, config);
}

template <class T>
inline cudaError_t cudaFuncGetName(const char **name, T *kernel) {
  return ::cudaFuncGetName(name, (const void *)kernel);
}

template <class T>
inline cudaError_t cudaGetKernel(cudaKernel_t *handle, T *kernel) {
  return ::cudaGetKernel(handle, (const void *)kernel);
}

// Occupancy

template <class T>
inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    int *blocks, T kernel, int blockSize, size_t sharedBytes) {
  return ::cudaOccupancyMaxActiveBlocksPerMultiprocessor(
      blocks, (const void *)kernel, blockSize, sharedBytes);
}

template <class T>
inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, T kernel, int blockSize, size_t sharedBytes, unsigned flags) {
  return ::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      blocks, (const void *)kernel, blockSize, sharedBytes, flags);
}

template <class T>
inline cudaError_t
cudaOccupancyAvailableDynamicSMemPerBlock(size_t *sharedBytes, T *kernel,
                                          int blocks, int blockSize) {
  return ::cudaOccupancyAvailableDynamicSMemPerBlock(
      sharedBytes, (const void *)kernel, blocks, blockSize);
}

template <class T>
inline cudaError_t
cudaOccupancyMaxActiveClusters(int *clusters, T *kernel,
                               const cudaLaunchConfig_t *config) {
  return ::cudaOccupancyMaxActiveClusters(clusters, (const void *)kernel,
                                          config);
}

template <class T>
inline cudaError_t
cudaOccupancyMaxPotentialClusterSize(int *size, T *kernel,
                                     const cudaLaunchConfig_t *config) {
  return ::cudaOccupancyMaxPotentialClusterSize(size, (const void *)kernel,
                                                config);
}

/// Finds the largest block size that keeps the most threads resident.
template <class SharedBytes, class T>
inline cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
    int *gridSize, int *blockSize, T kernel, SharedBytes sharedBytesFor,
    int limit = 0, unsigned flags = 0) {
  if (!gridSize || !blockSize || !(const void *)kernel)
    return cudaErrorInvalidValue;
  int device = 0, processors = 0;
  cudaFuncAttributes attributes;
  cudaError_t status =
      ::cudaFuncGetAttributes(&attributes, (const void *)kernel);
  if (!status)
    status = ::cudaGetDevice(&device);
  if (!status)
    status = ::cudaDeviceGetAttribute(&processors,
                                      cudaDevAttrMultiProcessorCount, device);
  if (status)
    return status;
  if (limit <= 0 || limit > attributes.maxThreadsPerBlock)
    limit = attributes.maxThreadsPerBlock;

  int bestBlocks = 0, bestSize = 0;
  for (int size = limit; size > 0; size = (size - 1) / 32 * 32) {
    int blocks = 0;
    status = ::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        &blocks, (const void *)kernel, size, sharedBytesFor(size), flags);
    if (status)
      return status;
    if (blocks * size > bestBlocks * bestSize) {
      bestBlocks = blocks;
      bestSize = size;
    }
  }
  *gridSize = bestBlocks * processors;
  *blockSize = bestSize;
  return cudaSuccess;
}

template <class SharedBytes, class T>
inline cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(
    int *gridSize, int *blockSize, T kernel, SharedBytes sharedBytesFor,
    int limit = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
      gridSize, blockSize, kernel, sharedBytesFor, limit);
}

namespace __warpwave {
struct FixedSharedBytes {
  size_t bytes;
  size_t operator()(int) const { return bytes; }
};
} // namespace __warpwave

template <class T>
inline cudaError_t
cudaOccupancyMaxPotentialBlockSizeWithFlags(int *gridSize, int *blockSize,
                                            T kernel, size_t sharedBytes = 0,
                                            int limit = 0, unsigned flags = 0) {
  __warpwave::FixedSharedBytes fixed = {sharedBytes};
  return cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
      gridSize, blockSize, kernel, fixed, limit, flags);
}

template <class T>
inline cudaError_t
cudaOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize, T kernel,
                                   size_t sharedBytes = 0, int limit = 0) {
  return cudaOccupancyMaxPotentialBlockSizeWithFlags(
      gridSize, blockSize, kernel, sharedBytes, limit);
}

// Events

inline cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned flags) {
  return ::cudaEventCreateWithFlags(event, flags);
}

// Memory

template <class T> inline cudaError_t cudaMalloc(T **pointer, size_t size) {
  return ::cudaMalloc((void **)(void *)pointer, size);
}

template <class T>
inline cudaError_t cudaMallocPitch(T **pointer, size_t *pitch, size_t width,
                                   size_t height) {
  return ::cudaMallocPitch((void **)(void *)pointer, pitch, width, height);
}

template <class T>
inline cudaError_t cudaMallocManaged(T **pointer, size_t size,
                                     unsigned flags = cudaMemAttachGlobal) {
  return ::cudaMallocManaged((void **)(void *)pointer, size, flags);
}

template <class T>
inline cudaError_t cudaHostAlloc(T **pointer, size_t size, unsigned flags) {
  return ::cudaHostAlloc((void **)(void *)pointer, size, flags);
}

template <class T>
inline cudaError_t cudaMallocHost(T **pointer, size_t size,
                                  unsigned flags = 0) {
  return ::cudaHostAlloc((void **)(void *)pointer, size, flags);
}

template <class T>
inline cudaError_t cudaHostGetDevicePointer(T **onDevice, void *onHost,
                                            unsigned flags) {
  return ::cudaHostGetDevicePointer((void **)(void *)onDevice, onHost, flags);
}

template <class T>
inline cudaError_t cudaMallocAsync(T **pointer, size_t size,
                                   cudaStream_t stream) {
  return ::cudaMallocAsync((void **)(void *)pointer, size, stream);
}

template <class T>
inline cudaError_t cudaMallocFromPoolAsync(T **pointer, size_t size,
                                           cudaMemPool_t pool,
                                           cudaStream_t stream) {
  return ::cudaMallocFromPoolAsync((void **)(void *)pointer, size, pool,
                                   stream);
}

template <class T>
inline cudaError_t cudaMallocAsync(T **pointer, size_t size, cudaMemPool_t pool,
                                   cudaStream_t stream) {
  return cudaMallocFromPoolAsync(pointer, size, pool, stream);
}

template <class T>
inline cudaError_t
cudaStreamAttachMemAsync(cudaStream_t stream, T *pointer, size_t size = 0,
                         unsigned flags = cudaMemAttachSingle) {
  return ::cudaStreamAttachMemAsync(stream, (void *)pointer, size, flags);
}

template <class T>
inline cudaError_t cudaLibraryGetGlobal(T **pointer, size_t *size,
                                        cudaLibrary_t library,
                                        const char *name) {
  return ::cudaLibraryGetGlobal((void **)(void *)pointer, size, library, name);
}

template <class T>
inline cudaError_t cudaLibraryGetManaged(T **pointer, size_t *size,
                                         cudaLibrary_t library,
                                         const char *name) {
  return ::cudaLibraryGetManaged((void **)(void *)pointer, size, library, name);
}

template <class T, class U>
inline cudaError_t
cudaMemcpyBatchAsync(T *const *to, U *const *from, const size_t *sizes,
                     size_t count, cudaMemcpyAttributes *attributes,
                     size_t *firstUses, size_t attributeCount,
                     cudaStream_t stream) {
  return ::cudaMemcpyBatchAsync((void *const *)to, (const void *const *)from,
                                sizes, count, attributes, firstUses,
                                attributeCount, stream);
}

template <class T, class U>
inline cudaError_t cudaMemcpyBatchAsync(T *const *to, U *const *from,
                                        const size_t *sizes, size_t count,
                                        cudaMemcpyAttributes attributes,
                                        cudaStream_t stream = 0) {
  size_t firstUse = 0;
  return cudaMemcpyBatchAsync(to, from, sizes, count, &attributes, &firstUse, 1,
                              stream);
}

// Symbols

template <class T>
inline cudaError_t cudaGetSymbolAddress(void **address, const T &symbol) {
  return ::cudaGetSymbolAddress(address,
                                (const void *)__builtin_addressof(symbol));
}

template <class T>
inline cudaError_t cudaGetSymbolSize(size_t *size, const T &symbol) {
  return ::cudaGetSymbolSize(size, (const void *)__builtin_addressof(symbol));
}

template <class T>
inline cudaError_t
cudaMemcpyToSymbol(const T &symbol, const void *from, size_t size,
                   size_t offset = 0,
                   cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return ::cudaMemcpyToSymbol((const void *)__builtin_addressof(symbol), from,
                              size, offset, kind);
}

template <class T>
inline cudaError_t cudaMemcpyToSymbolAsync(
    const T &symbol, const void *from, size_t size, size_t offset = 0,
    cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = 0) {
  return ::cudaMemcpyToSymbolAsync((const void *)__builtin_addressof(symbol),
                                   from, size, offset, kind, stream);
}

template <class T>
inline cudaError_t
cudaMemcpyFromSymbol(void *to, const T &symbol, size_t size, size_t offset = 0,
                     cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return ::cudaMemcpyFromSymbol(to, (const void *)__builtin_addressof(symbol),
                                size, offset, kind);
}

template <class T>
inline cudaError_t cudaMemcpyFromSymbolAsync(
    void *to, const T &symbol, size_t size, size_t offset = 0,
    cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = 0) {
  return ::cudaMemcpyFromSymbolAsync(to,
                                     (const void *)__builtin_addressof(symbol),
                                     size, offset, kind, stream);
}

// Graphs

/// The form that CUDA 11 had. It leaves the node and the log alone.
inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t *executable,
                                        cudaGraph_t graph, cudaGraphNode_t *,
                                        char *, size_t) {
  return ::cudaGraphInstantiate(executable, graph, 0);
}

/// The form that CUDA 11 had.
inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable,
                                       cudaGraph_t graph,
                                       cudaGraphNode_t *errorNode,
                                       cudaGraphExecUpdateResult *result) {
  cudaGraphExecUpdateResultInfo info = {};
  cudaError_t status = ::cudaGraphExecUpdate(executable, graph, &info);
  if (errorNode)
    *errorNode = info.errorNode;
  if (result)
    *result = info.result;
  return status;
}

template <class T>
inline cudaError_t
cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *node, cudaGraph_t graph,
                               const cudaGraphNode_t *after, size_t count,
                               const T &symbol, const void *from, size_t size,
                               size_t offset, cudaMemcpyKind kind) {
  return ::cudaGraphAddMemcpyNodeToSymbol(
      node, graph, after, count, (const void *)__builtin_addressof(symbol),
      from, size, offset, kind);
}

template <class T>
inline cudaError_t
cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *node, cudaGraph_t graph,
                                 const cudaGraphNode_t *after, size_t count,
                                 void *to, const T &symbol, size_t size,
                                 size_t offset, cudaMemcpyKind kind) {
  return ::cudaGraphAddMemcpyNodeFromSymbol(
      node, graph, after, count, to, (const void *)__builtin_addressof(symbol),
      size, offset, kind);
}

template <class T>
inline cudaError_t
cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const T &symbol,
                                     const void *from, size_t size,
                                     size_t offset, cudaMemcpyKind kind) {
  return ::cudaGraphMemcpyNodeSetParamsToSymbol(
      node, (const void *)__builtin_addressof(symbol), from, size, offset,
      kind);
}

template <class T>
inline cudaError_t
cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void *to,
                                       const T &symbol, size_t size,
                                       size_t offset, cudaMemcpyKind kind) {
  return ::cudaGraphMemcpyNodeSetParamsFromSymbol(
      node, to, (const void *)__builtin_addressof(symbol), size, offset, kind);
}

template <class T>
inline cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(
    cudaGraphExec_t executable, cudaGraphNode_t node, const T &symbol,
    const void *from, size_t size, size_t offset, cudaMemcpyKind kind) {
  return ::cudaGraphExecMemcpyNodeSetParamsToSymbol(
      executable, node, (const void *)__builtin_addressof(symbol), from, size,
      offset, kind);
}

template <class T>
inline cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(
    cudaGraphExec_t executable, cudaGraphNode_t node, void *to, const T &symbol,
    size_t size, size_t offset, cudaMemcpyKind kind) {
  return ::cudaGraphExecMemcpyNodeSetParamsFromSymbol(
      executable, node, to, (const void *)__builtin_addressof(symbol), size,
      offset, kind);
}

namespace __warpwave {
template <class T> void deleteObject(void *object) {
  delete static_cast<T *>(object);
}
} // namespace __warpwave

/// Makes a user object that deletes `object` with its last reference.
template <class T>
inline cudaError_t cudaUserObjectCreate(cudaUserObject_t *handle, T *object,
                                        unsigned references, unsigned flags) {
  return ::cudaUserObjectCreate(handle, object, __warpwave::deleteObject<T>,
                                references, flags);
}

#endif // __cplusplus

#endif // WARPWAVE_DETAIL_RUNTIME_TEMPLATES_H
