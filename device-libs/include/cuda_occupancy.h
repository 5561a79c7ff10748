//===- cuda_occupancy.h - An occupancy calculator for the host --*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// It needs no GPU: it works from the limits that the caller supplies. AMD chips
// do not trade shared memory for cache, so cache preferences have no effect.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_OCCUPANCY_H
#define WARPWAVE_CUDA_OCCUPANCY_H

#include <limits.h>
#include <stddef.h>

typedef enum cudaOccError_enum {
  CUDA_OCC_SUCCESS,
  CUDA_OCC_ERROR_INVALID_INPUT,
  CUDA_OCC_ERROR_UNKNOWN_DEVICE
} cudaOccError;
typedef enum cudaOccPartitionedGCConfig_enum {
  PARTITIONED_GC_OFF,
  PARTITIONED_GC_ON,
  PARTITIONED_GC_ON_STRICT
} cudaOccPartitionedGCConfig;
typedef enum cudaOccFuncShmemConfig_enum {
  FUNC_SHMEM_LIMIT_DEFAULT,
  FUNC_SHMEM_LIMIT_OPTIN
} cudaOccFuncShmemConfig;
typedef enum cudaOccCacheConfig_enum {
  CACHE_PREFER_NONE,
  CACHE_PREFER_SHARED,
  CACHE_PREFER_L1,
  CACHE_PREFER_EQUAL
} cudaOccCacheConfig;
typedef enum cudaOccCarveoutConfig_enum {
  SHAREDMEM_CARVEOUT_DEFAULT = -1,
  SHAREDMEM_CARVEOUT_MAX_L1 = 0,
  SHAREDMEM_CARVEOUT_HALF = 50,
  SHAREDMEM_CARVEOUT_MAX_SHARED = 100
} cudaOccCarveoutConfig;
typedef enum cudaOccLimitingFactor_enum {
  OCC_LIMIT_WARPS = 1,
  OCC_LIMIT_REGISTERS = 2,
  OCC_LIMIT_SHARED_MEMORY = 4,
  OCC_LIMIT_BLOCKS = 8,
  OCC_LIMIT_BARRIERS = 16,
  OCC_LIMIT_VIRTUAL_RESOURCES = 32
} cudaOccLimitingFactor;

typedef struct cudaOccDeviceProp {
  int computeMajor, computeMinor;
  int maxThreadsPerBlock, maxThreadsPerMultiprocessor;
  int regsPerBlock, regsPerMultiprocessor;
  int warpSize;
  size_t sharedMemPerBlock, sharedMemPerMultiprocessor;
  int numSms;
  size_t sharedMemPerBlockOptin, reservedSharedMemPerBlock;
#ifdef __cplusplus
  cudaOccDeviceProp() { __builtin_memset(&computeMajor, 0, sizeof *this); }
  template <class DeviceProp>
  cudaOccDeviceProp(const DeviceProp &device)
      : computeMajor(device.major), computeMinor(device.minor),
        maxThreadsPerBlock(device.maxThreadsPerBlock),
        maxThreadsPerMultiprocessor(device.maxThreadsPerMultiProcessor),
        regsPerBlock(device.regsPerBlock),
        regsPerMultiprocessor(device.regsPerMultiprocessor),
        warpSize(device.warpSize), sharedMemPerBlock(device.sharedMemPerBlock),
        sharedMemPerMultiprocessor(device.sharedMemPerMultiprocessor),
        numSms(device.multiProcessorCount),
        sharedMemPerBlockOptin(device.sharedMemPerBlockOptin),
        reservedSharedMemPerBlock(device.reservedSharedMemPerBlock) {}
#endif
} cudaOccDeviceProp;

typedef struct cudaOccFuncAttributes {
  int maxThreadsPerBlock, numRegs;
  size_t sharedSizeBytes;
  cudaOccPartitionedGCConfig partitionedGCConfig;
  cudaOccFuncShmemConfig shmemLimitConfig;
  size_t maxDynamicSharedSizeBytes;
  int numBlockBarriers, virtualResourceCount;
#ifdef __cplusplus
  cudaOccFuncAttributes() {
    __builtin_memset(&maxThreadsPerBlock, 0, sizeof *this);
  }
  template <class FuncAttributes>
  cudaOccFuncAttributes(const FuncAttributes &kernel)
      : maxThreadsPerBlock(kernel.maxThreadsPerBlock), numRegs(kernel.numRegs),
        sharedSizeBytes(kernel.sharedSizeBytes),
        partitionedGCConfig(PARTITIONED_GC_OFF),
        shmemLimitConfig(FUNC_SHMEM_LIMIT_OPTIN),
        maxDynamicSharedSizeBytes(size_t(kernel.maxDynamicSharedSizeBytes)),
        numBlockBarriers(1), virtualResourceCount(0) {}
#endif
} cudaOccFuncAttributes;

typedef struct cudaOccDeviceState {
  cudaOccCacheConfig cacheConfig;
  int carveoutConfig;
#ifdef __cplusplus
  cudaOccDeviceState()
      : cacheConfig(CACHE_PREFER_NONE),
        carveoutConfig(SHAREDMEM_CARVEOUT_DEFAULT) {}
#endif
} cudaOccDeviceState;

typedef struct cudaOccResult {
  int activeBlocksPerMultiprocessor;
  unsigned int limitingFactors;
  int blockLimitRegs, blockLimitSharedMem, blockLimitWarps, blockLimitBlocks,
      blockLimitBarriers, blockLimitVirtual;
  int allocatedRegistersPerBlock;
  size_t allocatedSharedMemPerBlock;
  cudaOccPartitionedGCConfig partitionedGCConfig;
} cudaOccResult;

static inline size_t __warpwave_round_up(size_t x, size_t unit) {
  return (x + unit - 1) / unit * unit;
}

static inline size_t __warpwave_shared_unit(const cudaOccDeviceProp *device) {
  return device->computeMajor < 8 ? 256 : 128;
}

static inline int __warpwave_resident_blocks(const cudaOccDeviceProp *device) {
  switch (device->computeMajor * 10 + device->computeMinor) {
  case 75:
  case 86:
  case 87:
    return 16;
  case 89:
  case 110:
  case 120:
  case 121:
    return 24;
  default:
    return 32;
  }
}

static inline void __warpwave_limit(cudaOccResult *result, int blocks,
                                    cudaOccLimitingFactor factor) {
  if (blocks < result->activeBlocksPerMultiprocessor) {
    result->activeBlocksPerMultiprocessor = blocks;
    result->limitingFactors = 0;
  }
  if (blocks == result->activeBlocksPerMultiprocessor)
    result->limitingFactors |= factor;
}

/// Each warp takes its registers from one of a multiprocessor's four quarters.
static inline void __warpwave_fit_registers(cudaOccResult *result,
                                            const cudaOccDeviceProp *device,
                                            const cudaOccFuncAttributes *kernel,
                                            int warps) {
  int perWarp = (int)__warpwave_round_up(
      (size_t)(kernel->numRegs * device->warpSize), 256);
  result->allocatedRegistersPerBlock = perWarp * warps;
  if (perWarp * ((warps + 3) / 4 * 4) > device->regsPerBlock ||
      kernel->numRegs > 256)
    result->blockLimitRegs = 0;
  else
    result->blockLimitRegs =
        perWarp ? device->regsPerMultiprocessor / 4 / perWarp * 4 / warps
                : INT_MAX;
}

static inline size_t
__warpwave_dynamic_shared_limit(const cudaOccDeviceProp *device,
                                const cudaOccFuncAttributes *kernel) {
  int optIn = kernel->shmemLimitConfig == FUNC_SHMEM_LIMIT_OPTIN;
  size_t total =
      optIn ? device->sharedMemPerBlockOptin : device->sharedMemPerBlock;
  size_t rest =
      total > kernel->sharedSizeBytes ? total - kernel->sharedSizeBytes : 0;
  return optIn && kernel->maxDynamicSharedSizeBytes < rest
             ? kernel->maxDynamicSharedSizeBytes
             : rest;
}

static inline void __warpwave_fit_shared(cudaOccResult *result,
                                         const cudaOccDeviceProp *device,
                                         const cudaOccFuncAttributes *kernel,
                                         size_t dynamicBytes) {
  size_t bytes = __warpwave_round_up(kernel->sharedSizeBytes + dynamicBytes +
                                         device->reservedSharedMemPerBlock,
                                     __warpwave_shared_unit(device));
  result->allocatedSharedMemPerBlock = bytes;
  if (dynamicBytes > __warpwave_dynamic_shared_limit(device, kernel))
    result->blockLimitSharedMem = 0;
  else
    result->blockLimitSharedMem =
        bytes ? (int)(device->sharedMemPerMultiprocessor / bytes) : INT_MAX;
}

static inline cudaOccError cudaOccMaxActiveBlocksPerMultiprocessor(
    cudaOccResult *result, const cudaOccDeviceProp *device,
    const cudaOccFuncAttributes *kernel, const cudaOccDeviceState *state,
    int blockSize, size_t dynamicBytes) {
  if (!result || !device || !kernel || !state || blockSize <= 0 ||
      device->warpSize <= 0 || kernel->maxThreadsPerBlock <= 0 ||
      kernel->numRegs < 0)
    return CUDA_OCC_ERROR_INVALID_INPUT;
  int warps = (blockSize - 1) / device->warpSize + 1;
  result->blockLimitWarps =
      blockSize > device->maxThreadsPerBlock
          ? 0
          : device->maxThreadsPerMultiprocessor / device->warpSize / warps;
  result->blockLimitBlocks = __warpwave_resident_blocks(device);
  result->blockLimitBarriers = result->blockLimitVirtual = INT_MAX;
  result->partitionedGCConfig = PARTITIONED_GC_OFF;
  __warpwave_fit_registers(result, device, kernel, warps);
  __warpwave_fit_shared(result, device, kernel, dynamicBytes);

  result->activeBlocksPerMultiprocessor = result->blockLimitBlocks;
  result->limitingFactors = OCC_LIMIT_BLOCKS;
  __warpwave_limit(result, result->blockLimitWarps, OCC_LIMIT_WARPS);
  __warpwave_limit(result, result->blockLimitRegs, OCC_LIMIT_REGISTERS);
  __warpwave_limit(result, result->blockLimitSharedMem,
                   OCC_LIMIT_SHARED_MEMORY);
  return CUDA_OCC_SUCCESS;
}

static inline cudaOccError cudaOccAvailableDynamicSMemPerBlock(
    size_t *dynamicBytes, const cudaOccDeviceProp *device,
    const cudaOccFuncAttributes *kernel, const cudaOccDeviceState *state,
    int blocks, int blockSize) {
  cudaOccResult result;
  if (!dynamicBytes || blocks <= 0 ||
      cudaOccMaxActiveBlocksPerMultiprocessor(&result, device, kernel, state,
                                              blockSize, 0) ||
      result.activeBlocksPerMultiprocessor < blocks)
    return CUDA_OCC_ERROR_INVALID_INPUT;
  size_t share = device->sharedMemPerMultiprocessor / (size_t)blocks;
  share -= share % __warpwave_shared_unit(device) + kernel->sharedSizeBytes +
           device->reservedSharedMemPerBlock;
  size_t limit = kernel->maxDynamicSharedSizeBytes;
  *dynamicBytes = share < limit ? share : limit;
  return CUDA_OCC_SUCCESS;
}

/// Finds the largest block size with the most resident threads.
static inline cudaOccError __warpwave_best_block_size(
    int *gridSize, int *blockSize, const cudaOccDeviceProp *device,
    const cudaOccFuncAttributes *kernel, const cudaOccDeviceState *state,
    size_t (*dynamicBytes)(void *, int), void *context) {
  cudaOccResult result;
  if (!gridSize || !blockSize ||
      cudaOccMaxActiveBlocksPerMultiprocessor(&result, device, kernel, state, 1,
                                              0))
    return CUDA_OCC_ERROR_INVALID_INPUT;
  int size = kernel->maxThreadsPerBlock < device->maxThreadsPerBlock
                 ? kernel->maxThreadsPerBlock
                 : device->maxThreadsPerBlock;
  int blocks = *blockSize = 0;
  for (; size > 0; size = (size - 1) / device->warpSize * device->warpSize) {
    cudaOccMaxActiveBlocksPerMultiprocessor(&result, device, kernel, state,
                                            size, dynamicBytes(context, size));
    if (result.activeBlocksPerMultiprocessor * size > blocks * *blockSize) {
      blocks = result.activeBlocksPerMultiprocessor;
      *blockSize = size;
    }
  }
  *gridSize = blocks * device->numSms;
  return CUDA_OCC_SUCCESS;
}

struct __warpwave_shared_need {
  size_t (*ofBlockSize)(int);
  size_t otherwise;
};

static inline size_t __warpwave_shared_bytes(void *context, int blockSize) {
  struct __warpwave_shared_need *need =
      (struct __warpwave_shared_need *)context;
  return need->ofBlockSize ? need->ofBlockSize(blockSize) : need->otherwise;
}

static inline cudaOccError cudaOccMaxPotentialOccupancyBlockSize(
    int *gridSize, int *blockSize, const cudaOccDeviceProp *device,
    const cudaOccFuncAttributes *kernel, const cudaOccDeviceState *state,
    size_t (*bytesOfBlockSize)(int), size_t dynamicBytes) {
  struct __warpwave_shared_need need = {bytesOfBlockSize, dynamicBytes};
  return __warpwave_best_block_size(gridSize, blockSize, device, kernel, state,
                                    __warpwave_shared_bytes, &need);
}

#ifdef __cplusplus
static inline cudaOccError cudaOccMaxPotentialOccupancyBlockSize(
    int *gridSize, int *blockSize, const cudaOccDeviceProp *device,
    const cudaOccFuncAttributes *kernel, const cudaOccDeviceState *state,
    size_t dynamicBytes = 0) {
  return cudaOccMaxPotentialOccupancyBlockSize(
      gridSize, blockSize, device, kernel, state, nullptr, dynamicBytes);
}

template <class Function>
cudaOccError cudaOccMaxPotentialOccupancyBlockSizeVariableSMem(
    int *gridSize, int *blockSize, const cudaOccDeviceProp *device,
    const cudaOccFuncAttributes *kernel, const cudaOccDeviceState *state,
    Function bytesOfBlockSize) {
  auto call = [](void *function, int size) -> size_t {
    return (*static_cast<Function *>(function))(size);
  };
  return __warpwave_best_block_size(gridSize, blockSize, device, kernel, state,
                                    call, &bytesOfBlockSize);
}
#endif

#endif // WARPWAVE_CUDA_OCCUPANCY_H
