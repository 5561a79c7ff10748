//===- VirtualMemory.cpp - Address ranges and their mappings --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// HIP unmaps and grants access one mapping at a time, and checks little. CUDA
// takes ranges that span several mappings.
//
//===----------------------------------------------------------------------===//

#include "core/Memory.h"

using namespace warpwave;

namespace {

struct PhysicalMemory : Object {
  static constexpr Kind OwnKind = Kind::PhysicalMemory;

  PhysicalMemory(size_t Size, const CUmemAllocationProp &Properties)
      : Size(Size), Properties(Properties) {
    CUmemAllocationProp Plain = {Properties.type, CU_MEM_HANDLE_TYPE_NONE,
                                 Properties.location};
    hipMemCreate(&Hip, Size, &Plain, 0);
  }
  ~PhysicalMemory() override {
    if (!queuesAreLost())
      hipMemRelease.Unchecked(Hip);
  }

  const size_t Size;
  const CUmemAllocationProp Properties;
  void *Hip;
  /// The program's references. Mappings keep the memory alive without one.
  int References = 1;
};

struct Mapping {
  size_t Size;
  std::shared_ptr<PhysicalMemory> Memory;
  /// By device.
  std::map<int, unsigned> Access;
};

} // namespace

/// CUDA's, and the size of a large page on AMD chips too.
constexpr size_t Granularity = 2 << 20;

static std::mutex Lock;
static std::map<char *, size_t> Reservations;
static std::map<char *, Mapping> Mappings;

static Device &deviceOf(const CUmemAllocationProp &Properties) {
  require(Properties.type == CU_MEM_ALLOCATION_TYPE_PINNED,
          "the memory must be of the pinned type");
  require(Properties.location.type == CU_MEM_LOCATION_TYPE_DEVICE,
          "the location is not a device");
  return findDevice(Properties.location.id);
}

static void checkSize(size_t Size) {
  require(Size && Size % Granularity == 0,
          "the size is not a multiple of the granularity");
}

size_t warpwave::mappingGranularity(const CUmemAllocationProp &Properties) {
  deviceOf(Properties);
  return Granularity;
}

void *warpwave::reserveAddresses(size_t Size, size_t Alignment, void *Wanted,
                                 unsigned long long Flags) {
  requireFlags(Flags, 0);
  checkSize(Size);
  require(std::popcount(Alignment) <= 1, "the alignment is not a power of two");
  void *Base;
  hipMemAddressReserve(&Base, Size, std::max(Alignment, Granularity), Wanted,
                       0);
  std::lock_guard Guard(Lock);
  Reservations[static_cast<char *>(Base)] = Size;
  return Base;
}

static bool isUnmapped(char *Base, size_t Size) {
  auto Next = Mappings.lower_bound(Base + Size);
  return Next == Mappings.begin() ||
         std::prev(Next)->first + std::prev(Next)->second.Size <= Base;
}

void warpwave::freeAddresses(void *Base, size_t Size) {
  std::lock_guard Guard(Lock);
  auto Found = Reservations.find(static_cast<char *>(Base));
  require(Found != Reservations.end() && Found->second == Size,
          "this is not a whole reservation");
  require(isUnmapped(Found->first, Size), "part of the range is still mapped");
  hipMemAddressFree(Base, Size);
  Reservations.erase(Found);
}

uint64_t warpwave::createPhysicalMemory(size_t Size,
                                        const CUmemAllocationProp &Properties,
                                        unsigned long long Flags) {
  requireFlags(Flags, 0);
  checkSize(Size);
  DeviceScope Scope(deviceOf(Properties));
  require(!Properties.requestedHandleTypes, cudaErrorNotSupported,
          "physical allocations cannot be shared with other processes");
  return create<PhysicalMemory>(Size, Properties).handle().Bits;
}

static Mapping &mappingAt(void *Pointer) {
  auto Found = requireAllocation(Pointer);
  require(Found->From == Allocation::Mapped,
          "the address was not mapped with cuMemMap");
  return Mappings.at(Found->Base);
}

uint64_t warpwave::retainPhysicalMemoryAt(void *Pointer) {
  std::lock_guard Guard(Lock);
  PhysicalMemory &Memory = *mappingAt(Pointer).Memory;
  if (Memory.References++ == 0)
    Memory.publish(Kind::PhysicalMemory);
  return Memory.handle().Bits;
}

void warpwave::releasePhysicalMemory(uint64_t Name) {
  std::lock_guard Guard(Lock);
  if (auto &Memory = find<PhysicalMemory>(Handle(Name));
      --Memory.References == 0)
    Memory.retire();
}

CUmemAllocationProp warpwave::physicalMemoryProperties(uint64_t Name) {
  return find<PhysicalMemory>(Handle(Name)).Properties;
}

void warpwave::mapMemory(void *Base, size_t Size, size_t Offset, uint64_t Name,
                         unsigned long long Flags) {
  requireFlags(Flags, 0);
  checkSize(Size);
  auto &Memory = find<PhysicalMemory>(Handle(Name));
  require(!Offset && Size == Memory.Size, cudaErrorNotSupported,
          "only a whole allocation can be mapped");
  char *First = static_cast<char *>(Base);
  std::lock_guard Guard(Lock);
  auto Next = Reservations.upper_bound(First);
  require(Next != Reservations.begin() &&
              First + Size <= std::prev(Next)->first + std::prev(Next)->second,
          "the range is not reserved");
  require(isUnmapped(First, Size), "part of the range is already mapped");
  Device &Gpu = deviceOf(Memory.Properties);
  DeviceScope Scope(Gpu);
  hipMemMap(Base, Size, 0, Memory.Hip, 0);
  Mappings[First] = {Size, share(Memory)};
  recordAllocation(new Allocation{First, Size, Allocation::Mapped, &Gpu});
}

/// The starts of the mappings that make up a range exactly.
static std::vector<char *> mappingsIn(void *Base, size_t Size) {
  std::vector<char *> Starts;
  char *Next = static_cast<char *>(Base), *End = Next + Size;
  for (; Next < End && Mappings.contains(Next); Next += Mappings[Next].Size)
    Starts.push_back(Next);
  require(Size && Next == End, "the range does not consist of whole mappings");
  return Starts;
}

void warpwave::unmapMemory(void *Base, size_t Size) {
  std::lock_guard Guard(Lock);
  for (char *Start : mappingsIn(Base, Size)) {
    Device &Gpu = deviceOf(Mappings[Start].Memory->Properties);
    DeviceScope Scope(Gpu);
    Gpu.waitForAll();
    hipMemUnmap(Start, Mappings[Start].Size);
    forgetAllocation(Start);
    Mappings.erase(Start);
  }
}

void warpwave::setMappingAccess(void *Base, size_t Size,
                                const cudaMemAccessDesc *Grants, size_t Count) {
  require(Grants && Count, "the list of accesses is empty");
  std::lock_guard Guard(Lock);
  for (char *Start : mappingsIn(Base, Size))
    for (const cudaMemAccessDesc &Grant : std::span(Grants, Count)) {
      int Ordinal = deviceAt(Grant.location).Ordinal;
      hipMemSetAccess(Start, Mappings[Start].Size, &Grant, 1);
      Mappings[Start].Access[Ordinal] = Grant.flags;
    }
}

unsigned warpwave::mappingAccess(const cudaMemLocation &Where, void *Pointer) {
  std::lock_guard Guard(Lock);
  return mappingAt(Pointer).Access[deviceAt(Where).Ordinal];
}
