//===- Memory.cpp - Device, pinned and registered memory ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Memory.h"

#include "core/Capture.h"

#include <cstring>
#include <shared_mutex>

using namespace warpwave;

static std::shared_mutex Lock;
static std::map<const char *, std::shared_ptr<Allocation>> Allocations;

std::shared_ptr<Allocation> warpwave::recordAllocation(Allocation *Made) {
  std::shared_ptr<Allocation> Shared(Made), Replaced;
  std::lock_guard Guard(Lock);
  Replaced = std::exchange(Allocations[Made->Base], Shared);
  return Shared;
}

/// Removes a record and returns it, or null if another thread was first.
static std::shared_ptr<Allocation> take(const void *Base) {
  std::lock_guard Guard(Lock);
  auto Entry = Allocations.extract(static_cast<const char *>(Base));
  return Entry ? std::move(Entry.mapped()) : nullptr;
}

void warpwave::forgetAllocation(const void *Base) { take(Base); }

/// The last allocation that overlaps a range.
static std::shared_ptr<Allocation> findOverlap(const void *Pointer,
                                               size_t Size) {
  const char *First = static_cast<const char *>(Pointer);
  std::shared_lock Guard(Lock);
  auto Next = Allocations.upper_bound(First + (Size - 1));
  if (Next == Allocations.begin())
    return nullptr;
  auto &Found = std::prev(Next)->second;
  return Found->Base + Found->Size > First ? Found : nullptr;
}

std::shared_ptr<Allocation> warpwave::findAllocation(const void *Pointer) {
  return findOverlap(Pointer, 1);
}

std::shared_ptr<Allocation> warpwave::requireAllocation(const void *Pointer,
                                                        cudaError_t Code) {
  auto Found = findAllocation(Pointer);
  if (!Found)
    fail(Code, "%p is in no allocation: it was freed, or is plain host memory",
         Pointer);
  return Found;
}

void warpwave::checkRange(const void *Pointer, size_t Size,
                          bool MustBeOnDevice) {
  require(Pointer, "a pointer is null");
  auto Found = findAllocation(Pointer);
  if (Found && Found->From != Allocation::Mapped &&
      !Found->holds(Pointer, Size))
    fail(cudaErrorInvalidValue,
         "%zu bytes at %p reach past the allocation of %zu bytes at %p", Size,
         Pointer, Found->Size, Found->Base);
  // HIP also knows the memory of ROCm's libraries, and aliases of host memory.
  void *Base;
  size_t Length;
  if (!Found && MustBeOnDevice &&
      hipMemGetAddressRange.Unchecked(&Base, &Length,
                                      const_cast<void *>(Pointer)))
    requireAllocation(Pointer);
}

size_t warpwave::checkedProduct(size_t Left, size_t Right) {
  size_t Product;
  require(!__builtin_mul_overflow(Left, Right, &Product), "the size overflows");
  return Product;
}

/// Records memory that belongs to the current context.
static Allocation &own(void *Base, size_t Size, Allocation::Origin From,
                       unsigned Flags = 0) {
  Context &Current = currentContext();
  return *recordAllocation(new Allocation{static_cast<char *>(Base), Size, From,
                                          &Current.Gpu, &Current, Flags});
}

/// Whether there is anything to allocate.
static bool prepareToAllocate(size_t Size) {
  currentContext();
  forbidUnsafeCall();
  // HIP would round such a size up to zero.
  require(Size <= size_t(1) << 48, cudaErrorMemoryAllocation,
          "the size is beyond the address space");
  return Size;
}

void *warpwave::allocateOnDevice(size_t Size) {
  if (!prepareToAllocate(Size))
    return nullptr;
  void *Base;
  if (hipMalloc.Unchecked(&Base, Size)) {
    size_t Free, Total;
    hipMemGetInfo(&Free, &Total);
    fail(cudaErrorMemoryAllocation,
         "%zu bytes are wanted, and %zu of %zu are free", Size, Free, Total);
  }
  return own(Base, Size, Allocation::Plain).Base;
}

cudaPitchedPtr warpwave::allocatePitched(cudaExtent Extent) {
  // NVIDIA's pitch, which some programs take for granted.
  constexpr size_t Unit = 512;
  size_t Pitch =
      checkedProduct(Extent.width / Unit + (Extent.width % Unit != 0), Unit);
  void *Base = allocateOnDevice(
      checkedProduct(checkedProduct(Pitch, Extent.height), Extent.depth));
  return {Base, Base ? Pitch : 0, Extent.width, Extent.height};
}

void *warpwave::allocateManaged(size_t Size, unsigned Flags) {
  require(Flags == cudaMemAttachGlobal || Flags == cudaMemAttachHost,
          "managed memory is attached globally or to the host");
  if (!prepareToAllocate(Size))
    return nullptr;
  void *Base;
  hipMallocManaged(&Base, Size, cudaMemAttachGlobal);
  return own(Base, Size, Allocation::Managed).Base;
}

void *warpwave::allocatePinned(size_t Size, unsigned Flags) {
  requireFlags(Flags, cudaHostAllocPortable | cudaHostAllocMapped |
                          cudaHostAllocWriteCombined);
  if (!prepareToAllocate(Size))
    return nullptr;
  void *Base;
  // With unified addresses all pinned memory is mapped, on every device.
  hipHostMalloc(&Base, Size, cudaHostAllocPortable | cudaHostAllocMapped);
  return own(Base, Size, Allocation::Pinned, Flags | cudaHostAllocMapped).Base;
}

/// Gives memory back to HIP, which first waits for the device.
static void giveBack(const Allocation &Doomed) {
  switch (Doomed.From) {
  case Allocation::Pinned:
    return hipHostFree(Doomed.Base);
  case Allocation::Registered:
    return hipHostUnregister(Doomed.Base);
  case Allocation::Imported:
    return hipIpcCloseMemHandle(Doomed.Base);
  case Allocation::InGraph:
    // The memory stays with its graph.
    return;
  default:
    return hipFree(Doomed.Base);
  }
}

static void release(void *Pointer,
                    std::initializer_list<Allocation::Origin> Accepted,
                    cudaError_t Unknown = cudaErrorInvalidValue) {
  auto Found = requireAllocation(Pointer, Unknown);
  if (Found->Base != Pointer)
    fail(cudaErrorInvalidValue, "%p is inside the allocation at %p", Pointer,
         Found->Base);
  require(std::ranges::count(Accepted, Found->From),
          "the memory is of a kind that this call does not release");
  forbidUnsafeCall();
  Found->Gpu->waitForAll();
  require(take(Pointer) == Found, "another thread has released the memory");
  giveBack(*Found);
}

void warpwave::freeOnDevice(void *Pointer) {
  if (Pointer)
    release(Pointer, {Allocation::Plain, Allocation::Managed,
                      Allocation::Pooled, Allocation::InGraph});
}

void warpwave::freePinned(void *Pointer) {
  if (Pointer)
    release(Pointer, {Allocation::Pinned});
}

void warpwave::freeAllocationsOf(Context &Owner) {
  std::vector<std::shared_ptr<Allocation>> Doomed;
  {
    std::lock_guard Guard(Lock);
    std::erase_if(Allocations, [&](auto &Entry) {
      if (Entry.second->Owner == &Owner)
        Doomed.push_back(Entry.second);
      return Entry.second->Owner == &Owner;
    });
  }
  if (!queuesAreLost())
    for (auto &Each : Doomed)
      giveBack(*Each);
}

void warpwave::registerHostMemory(void *Pointer, size_t Size, unsigned Flags) {
  requireFlags(Flags, cudaHostRegisterPortable | cudaHostRegisterMapped |
                          cudaHostRegisterIoMemory | cudaHostRegisterReadOnly);
  require(Pointer && prepareToAllocate(Size), "the range is empty");
  require(!(Flags & cudaHostRegisterReadOnly), cudaErrorNotSupported,
          "HIP cannot pin memory for reading only");
  if (auto Known = findOverlap(Pointer, Size))
    fail(Known->From == Allocation::Registered
             ? cudaErrorHostMemoryAlreadyRegistered
             : cudaErrorInvalidValue,
         "the range overlaps the allocation at %p", Known->Base);
  void *OnDevice;
  hipHostRegister(Pointer, Size,
                  cudaHostRegisterPortable | cudaHostRegisterMapped);
  hipHostGetDevicePointer(&OnDevice, Pointer, 0);
  own(Pointer, Size, Allocation::Registered, Flags | cudaHostRegisterMapped)
      .OnDevice = static_cast<char *>(OnDevice);
}

void warpwave::unregisterHostMemory(void *Pointer) {
  require(Pointer, "the pointer is null");
  release(Pointer, {Allocation::Registered}, cudaErrorHostMemoryNotRegistered);
}

static char *onDevice(const Allocation &In, const void *Pointer) {
  return In.OnDevice + (static_cast<const char *>(Pointer) - In.Base);
}

void *warpwave::deviceAddressOf(void *Pointer, unsigned Flags) {
  requireFlags(Flags, 0);
  auto Found = requireAllocation(Pointer);
  require(Found->isOnHost() || Found->isManaged(), "this is device memory");
  return onDevice(*Found, Pointer);
}

unsigned warpwave::hostFlagsOf(void *Pointer) {
  auto Found = requireAllocation(Pointer);
  require(Found->isOnHost(), "this is not pinned memory");
  return Found->Flags;
}

cudaIpcMemHandle_t warpwave::exportMemory(void *Pointer) {
  auto Found = requireAllocation(Pointer);
  require(Found->From == Allocation::Plain,
          "only memory from cudaMalloc can be shared");
  cudaIpcMemHandle_t Shared = {};
  hipIpcGetMemHandle(&Shared, Found->Base);
  return Shared;
}

void *warpwave::importMemory(cudaIpcMemHandle_t Shared, unsigned Flags) {
  require(Flags == cudaIpcMemLazyEnablePeerAccess,
          "the flags must be cudaIpcMemLazyEnablePeerAccess");
  void *Pointer, *Base;
  size_t Size;
  hipIpcOpenMemHandle(&Pointer, Shared, Flags);
  hipMemGetAddressRange(&Base, &Size, Pointer);
  return own(Pointer,
             static_cast<char *>(Base) + Size - static_cast<char *>(Pointer),
             Allocation::Imported)
      .Base;
}

void warpwave::closeImportedMemory(void *Pointer) {
  release(Pointer, {Allocation::Imported});
}

cudaPointerAttributes warpwave::pointerAttributes(const void *Pointer) {
  void *Same = const_cast<void *>(Pointer);
  auto Found = findAllocation(Pointer);
  if (!Found)
    return {cudaMemoryTypeUnregistered, cudaInvalidDeviceId, nullptr, Same};
  cudaMemoryType Type = Found->isManaged()  ? cudaMemoryTypeManaged
                        : Found->isOnHost() ? cudaMemoryTypeHost
                                            : cudaMemoryTypeDevice;
  return {Type, Found->Gpu->Ordinal, onDevice(*Found, Pointer),
          Type == cudaMemoryTypeDevice ? nullptr : Same};
}

void warpwave::getPointerAttribute(void *Result, unsigned Which,
                                   const void *Pointer, bool Strict) {
  require(Result, "the place for the result is null");
  auto Found = Strict ? requireAllocation(Pointer) : findAllocation(Pointer);
  static const Allocation None = {nullptr, 0,       Allocation::Variable,
                                  nullptr, nullptr, 0,
                                  nullptr, nullptr, 0};
  const Allocation &In = Found ? *Found : None;
  cudaPointerAttributes Known = pointerAttributes(Pointer);
  auto Store = [&](auto Value) { memcpy(Result, &Value, sizeof Value); };

  switch (Which) {
  case CU_POINTER_ATTRIBUTE_CONTEXT:
    return Store(In.Owner ? In.Owner->handle() : Handle());
  case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
    return Store(In.isManaged() ? cudaMemoryTypeDevice : Known.type);
  case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
    return Store(Known.devicePointer);
  case CU_POINTER_ATTRIBUTE_HOST_POINTER:
    require(Known.hostPointer || !Strict, "the host cannot reach this memory");
    return Store(Known.hostPointer);
  case CU_POINTER_ATTRIBUTE_SYNC_MEMOPS:
    return Store(int(In.SyncOperations));
  case CU_POINTER_ATTRIBUTE_BUFFER_ID:
  case CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID:
    return Store(In.Id);
  case CU_POINTER_ATTRIBUTE_IS_MANAGED:
    return Store(int(In.isManaged()));
  case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
    return Store(Known.device);
  case CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE:
    return Store(int(In.From == Allocation::Plain));
  case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
  case CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR:
    return Store(In.Base);
  case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
  case CU_POINTER_ATTRIBUTE_MAPPING_SIZE:
    return Store(In.Size);
  case CU_POINTER_ATTRIBUTE_MAPPED:
    return Store(int(bool(Found)));
  case CU_POINTER_ATTRIBUTE_ACCESS_FLAGS:
    return Store(Found ? cudaMemAccessFlagsProtReadWrite
                       : cudaMemAccessFlagsProtNone);
  case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
    return Store(In.From == Allocation::Pooled ? In.Source->handle()
                                               : Handle());
  case CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES:
  case CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE:
  case CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE:
    return Store(0);
  }
  fail(cudaErrorInvalidValue, "there is no pointer attribute %u", Which);
}

void warpwave::setPointerAttribute(const void *Value, unsigned Which,
                                   const void *Pointer) {
  require(Value && Which == CU_POINTER_ATTRIBUTE_SYNC_MEMOPS,
          "only SYNC_MEMOPS can be set");
  requireAllocation(Pointer)->SyncOperations =
      *static_cast<const unsigned *>(Value);
}
