//===- Pool.cpp - Memory that is allocated in stream order ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Capture.h"
#include "core/Memory.h"

using namespace warpwave;

namespace {
struct DevicePools {
  Pool *Default = nullptr;
  Handle Current;
  /// The pools that have handed out memory.
  std::set<uint64_t> Used;
};
} // namespace

static std::recursive_mutex Lock;
static std::map<Device *, DevicePools> Pools;
static std::atomic<bool> AnyUsed;

Device &warpwave::deviceAt(const cudaMemLocation &Where) {
  require(Where.type == cudaMemLocationTypeDevice && Where.id >= 0 &&
              Where.id < deviceCount(),
          "the location is not a device");
  return findDevice(Where.id);
}

Device &warpwave::poolDeviceAt(const cudaMemLocation &Where, unsigned Type) {
  bool OnHost = Where.type >= cudaMemLocationTypeHost &&
                Where.type <= cudaMemLocationTypeHostNumaCurrent;
  if (OnHost || Type == cudaMemAllocationTypeManaged)
    failAloud(cudaErrorNotSupported,
              "pools of host or managed memory are not supported");
  require(Type == cudaMemAllocationTypePinned,
          "there is no such type of allocation");
  return deviceAt(Where);
}

Pool::Pool(Device &Gpu) : Gpu(Gpu), IsDefault(true) {
  hipDeviceGetDefaultMemPool(&Hip, Gpu.Ordinal);
}

Pool::Pool(const cudaMemPoolProps &Properties)
    : Gpu(poolDeviceAt(Properties.location, Properties.allocType)),
      IsDefault(false) {
  require(!Properties.handleTypes, cudaErrorNotSupported,
          "pools cannot be shared with other processes");
  hipMemPoolCreate(&Hip, &Properties);
}

/// Each allocation keeps its pool, so none is left by now.
Pool::~Pool() {
  if (!IsDefault && !queuesAreLost())
    hipMemPoolDestroy.Unchecked(Hip);
}

void Pool::destroy() {
  require(!IsDefault, "a default pool cannot be destroyed");
  retire();
}

void Pool::setAccess(const cudaMemAccessDesc *Grants, size_t Count) {
  require(Grants || !Count, "the list of accesses is null");
  for (const cudaMemAccessDesc &Grant : std::span(Grants, Count)) {
    require(Grant.location.type == cudaMemLocationTypeDevice,
            "the location is not a device");
    require(&findDevice(Grant.location.id) != &Gpu ||
                Grant.flags == cudaMemAccessFlagsProtReadWrite,
            cudaErrorInvalidDevice, "a pool's own device always has access");
    if (Grant.location.id != Gpu.Ordinal)
      hipMemPoolSetAccess(Hip, &Grant, 1);
  }
}

Pool &warpwave::defaultPool(Device &Gpu) {
  std::lock_guard Guard(Lock);
  Pool *&Default = Pools[&Gpu].Default;
  if (!Default)
    Default = &create<Pool>(Gpu);
  return *Default;
}

Pool &warpwave::currentPool(Device &Gpu) {
  std::lock_guard Guard(Lock);
  Pool *Current = tryFind<Pool>(Pools[&Gpu].Current);
  return Current ? *Current : defaultPool(Gpu);
}

void warpwave::setCurrentPool(Device &Gpu, Pool &Chosen) {
  require(&Chosen.Gpu == &Gpu, "the pool is on another device");
  std::lock_guard Guard(Lock);
  Pools[&Gpu].Current = Chosen.handle();
}

void *Pool::allocate(size_t Size, Stream &Queue) {
  if (!Size)
    return nullptr;
  require(Size <= Gpu.Identity.TotalMemory, cudaErrorMemoryAllocation,
          "the size is more than the device has");
  if (isCapturing(Queue)) {
    AllocateWork Work = makeAllocateWork(Gpu, Size);
    capture(Queue, Work);
    return Work.Block->Base;
  }
  void *Base;
  hipMallocFromPoolAsync(&Base, Size, Hip, Queue.Hip);
  auto *Made =
      new Allocation{static_cast<char *>(Base), Size, Allocation::Pooled, &Gpu};
  Made->Source = shared_from_this();
  recordAllocation(Made);
  std::lock_guard Guard(Lock);
  Pools[&Gpu].Used.insert(handle().Bits);
  AnyUsed = true;
  return Base;
}

void warpwave::freeInOrder(void *Pointer, Stream &Queue) {
  if (!Pointer)
    return;
  if (isCapturing(Queue))
    return capture(Queue, makeFreeWork(Pointer));
  auto Found = requireAllocation(Pointer);
  if (Found->From != Allocation::Pooled && Found->From != Allocation::InGraph)
    return freeOnDevice(Pointer);
  require(Found->Base == Pointer, "the pointer is inside an allocation");
  forgetAllocation(Pointer);
  if (Found->From == Allocation::Pooled)
    hipFreeAsync(Pointer, Queue.Hip);
}

// HIP does this in its own waits, which the shim skips on an idle stream.
void warpwave::trimPools(Device &Gpu) {
  if (!AnyUsed.load(std::memory_order_relaxed))
    return;
  std::lock_guard Guard(Lock);
  std::erase_if(Pools[&Gpu].Used, [](uint64_t Name) {
    Pool *Used = tryFind<Pool>(Handle(Name));
    uint64_t Threshold;
    if (Used && !hipMemPoolGetAttribute.Unchecked(
                    Used->Hip, cudaMemPoolAttrReleaseThreshold, &Threshold))
      hipMemPoolTrimTo(Used->Hip, Threshold);
    return !Used;
  });
}
