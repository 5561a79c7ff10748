//===- Memory.h - Allocations of every kind ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The shim keeps its own record of allocations. HIP's does not tell their
// kinds apart as CUDA does, and does not know of contexts.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_MEMORY_H
#define WARPWAVE_RUNTIME_SHIM_CORE_MEMORY_H

#include "core/Stream.h"

namespace warpwave {

/// The advice on a stretch of managed memory.
struct Advice {
  bool ReadMostly = false;
  cudaMemLocation Preferred = {cudaMemLocationTypeInvalid, cudaInvalidDeviceId};
  cudaMemLocation Prefetched = Preferred;
  std::set<int> AccessedBy;
};

struct Allocation {
  enum Origin {
    Plain,
    Pinned,
    Registered,
    Managed,
    Pooled,
    InGraph,
    Mapped,
    Imported,
    Variable,
    ManagedVariable
  };

  bool isOnHost() const { return From == Pinned || From == Registered; }
  bool isManaged() const { return From == Managed || From == ManagedVariable; }
  bool holds(const void *Pointer, size_t Bytes) const {
    size_t Offset = static_cast<const char *>(Pointer) - Base;
    return Offset <= Size && Bytes <= Size - Offset;
  }

  char *Base;
  size_t Size;
  Origin From;
  Device *Gpu;
  /// Null for what outlives contexts.
  Context *Owner = nullptr;
  unsigned Flags = 0;
  char *OnDevice = Base;
  /// The pool, the physical allocation or the graph's block behind it.
  std::shared_ptr<Object> Source;
  unsigned long long Id = nextId();
  std::atomic<bool> SyncOperations = false;
  /// By the offset at which each stretch starts.
  std::map<size_t, Advice> Stretches;
};

std::shared_ptr<Allocation> recordAllocation(Allocation *Made);
void forgetAllocation(const void *Base);
/// The allocation that holds an address, or null.
std::shared_ptr<Allocation> findAllocation(const void *Pointer);
/// The same, where there has to be one.
std::shared_ptr<Allocation>
requireAllocation(const void *Pointer,
                  cudaError_t Code = cudaErrorInvalidValue);

/// Fails unless these bytes are in one allocation or, for the host, in none.
void checkRange(const void *Pointer, size_t Size, bool MustBeOnDevice);

size_t checkedProduct(size_t Left, size_t Right);

void *allocateOnDevice(size_t Size);
cudaPitchedPtr allocatePitched(cudaExtent Extent);
void *allocateManaged(size_t Size, unsigned Flags);
void *allocatePinned(size_t Size, unsigned Flags);
void freeOnDevice(void *Pointer);
void freePinned(void *Pointer);
void freeAllocationsOf(Context &Owner);

void registerHostMemory(void *Pointer, size_t Size, unsigned Flags);
void unregisterHostMemory(void *Pointer);
void *deviceAddressOf(void *Pointer, unsigned Flags);
unsigned hostFlagsOf(void *Pointer);

cudaIpcMemHandle_t exportMemory(void *Pointer);
void *importMemory(cudaIpcMemHandle_t Shared, unsigned Flags);
void closeImportedMemory(void *Pointer);

cudaPointerAttributes pointerAttributes(const void *Pointer);
/// Unless `Strict`, an unknown pointer has zero for its attributes.
void getPointerAttribute(void *Result, unsigned Which, const void *Pointer,
                         bool Strict);
void setPointerAttribute(const void *Value, unsigned Which,
                         const void *Pointer);

// ManagedMemory.cpp

/// The location that a device's ordinal or cudaCpuDeviceId names.
cudaMemLocation locationOf(int Ordinal);
void advise(const void *Pointer, size_t Size, unsigned Which,
            cudaMemLocation Where);
void prefetch(const void *Pointer, size_t Size, cudaMemLocation Where,
              unsigned Flags, Stream &Queue);
void prefetchBatch(void **Pointers, size_t *Sizes, size_t Count,
                   cudaMemLocation *Places, size_t *FirstUses,
                   size_t PlaceCount, unsigned long long Flags, Stream &Queue);
void attachToStream(const void *Pointer, size_t Size, unsigned Flags);
void getRangeAttribute(void *Result, size_t ResultSize, unsigned Which,
                       const void *Pointer, size_t Size);

// Pool.cpp

struct Pool : Object {
  static constexpr Kind OwnKind = Kind::Pool;

  /// A device's default pool.
  explicit Pool(Device &Gpu);
  explicit Pool(const cudaMemPoolProps &Properties);
  ~Pool() override;

  void destroy();
  void *allocate(size_t Size, Stream &Queue);
  void setAccess(const cudaMemAccessDesc *Grants, size_t Count);

  Device &Gpu;
  const bool IsDefault;
  void *Hip = nullptr;
};

/// The device at a location, which must be one.
Device &deviceAt(const cudaMemLocation &Where);
/// The same, for memory of the one type that pools can have.
Device &poolDeviceAt(const cudaMemLocation &Where, unsigned Type);
Pool &defaultPool(Device &Gpu);
Pool &currentPool(Device &Gpu);
void setCurrentPool(Device &Gpu, Pool &Chosen);
void freeInOrder(void *Pointer, Stream &Queue);
/// Gives back what a device's pools hold beyond their thresholds.
void trimPools(Device &Gpu);

// VirtualMemory.cpp

size_t mappingGranularity(const CUmemAllocationProp &Properties);
void *reserveAddresses(size_t Size, size_t Alignment, void *Wanted,
                       unsigned long long Flags);
void freeAddresses(void *Base, size_t Size);
uint64_t createPhysicalMemory(size_t Size,
                              const CUmemAllocationProp &Properties,
                              unsigned long long Flags);
uint64_t retainPhysicalMemoryAt(void *Pointer);
void releasePhysicalMemory(uint64_t Name);
CUmemAllocationProp physicalMemoryProperties(uint64_t Name);
void mapMemory(void *Base, size_t Size, size_t Offset, uint64_t Name,
               unsigned long long Flags);
void unmapMemory(void *Base, size_t Size);
void setMappingAccess(void *Base, size_t Size, const cudaMemAccessDesc *Grants,
                      size_t Count);
unsigned mappingAccess(const cudaMemLocation &Where, void *Pointer);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_MEMORY_H
