//===- VirtualMemory.cpp - Reserving addresses and mapping memory ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hsa/Memory.h"

#include <fcntl.h>
#include <sys/mman.h>

using namespace warpwave::sim;

namespace {

/// What a handle stands for. A mapping keeps it alive after it is released.
struct PhysicalMemory {
  FileDescriptor File;
  MemoryCharge Charge;
};
using PhysicalReference = std::shared_ptr<PhysicalMemory>;

struct Mapping {
  uint64_t Bytes;
  PhysicalReference Memory;
};

struct AddressSpace {
  std::mutex Mutex;
  /// The size of each reserved range.
  std::map<uint64_t, uint64_t, std::greater<>> Reservations;
  std::map<uint64_t, Mapping> Mappings;
  std::map<uint64_t, PhysicalReference> Handles;

  bool isReserved(uint64_t Address, uint64_t Bytes) const {
    auto It = Reservations.lower_bound(Address);
    return It != Reservations.end() && Bytes <= It->second &&
           Address - It->first <= It->second - Bytes;
  }

  /// How many bytes of the range are mapped.
  uint64_t mappedBytes(uint64_t Address, uint64_t Bytes) const {
    uint64_t Sum = 0;
    auto It = Mappings.upper_bound(Address);
    for (It = It == Mappings.begin() ? It : std::prev(It);
         It != Mappings.end() && It->first < Address + Bytes; ++It)
      Sum +=
          std::clamp(It->first + It->second.Bytes, Address, Address + Bytes) -
          std::max(It->first, Address);
    return Sum;
  }
};

/// The address space, locked for as long as this lives.
class LockedSpace {
public:
  AddressSpace *operator->() { return &Space; }

private:
  AddressSpace &Space = immortal<AddressSpace>();
  std::lock_guard<std::mutex> Lock{Space.Mutex};
};

} // namespace

static void *reserve(void *Address, size_t Bytes, int Flags) {
  return mmap(Address, Bytes, PROT_NONE,
              MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | Flags, -1, 0);
}

static hsa_status_t addHandle(FileDescriptor File, MemoryCharge Charge,
                              hsa_amd_vmem_alloc_handle_t *Out) {
  if (!File || !Charge)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  auto Memory =
      std::make_shared<PhysicalMemory>(std::move(File), std::move(Charge));
  *Out = toHandle<hsa_amd_vmem_alloc_handle_t>(Memory.get());
  LockedSpace()->Handles[Out->handle] = Memory;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_address_reserve_align(void **Out, size_t Bytes,
                                                uint64_t Hint,
                                                uint64_t Alignment, uint64_t) {
  // ROCm aligns large ranges to its 2 MiB fragments.
  Alignment = std::max<uint64_t>(Alignment,
                                 Hint || Bytes < 2 << 20 ? PageBytes : 2 << 20);
  if (!Bytes || Bytes % PageBytes || (Bytes | Alignment) >> 47 ||
      !std::has_single_bit(Alignment))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  uint64_t Slack = Alignment - PageBytes;
  void *Range = reserve(toPointer(Hint), Bytes + Slack, 0);
  if (Range == MAP_FAILED)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  uint64_t Address = llvm::alignTo(toAddress(Range), Alignment),
           Before = Address - toAddress(Range);
  munmap(Range, Before);
  munmap(toPointer(Address + Bytes), Slack - Before);
  LockedSpace()->Reservations[Address] = Bytes;
  return answer(Out, Address);
}

hsa_status_t hsa_amd_vmem_address_reserve(void **Out, size_t Bytes,
                                          uint64_t Hint, uint64_t Flags) {
  return hsa_amd_vmem_address_reserve_align(Out, Bytes, Hint, 0, Flags);
}

hsa_status_t hsa_amd_vmem_address_free(void *Pointer, size_t Bytes) {
  LockedSpace Space;
  auto It = Space->Reservations.find(toAddress(Pointer));
  if (It == Space->Reservations.end() || It->second != Bytes)
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  if (Space->mappedBytes(It->first, Bytes))
    return HSA_STATUS_ERROR_RESOURCE_FREE;
  Space->Reservations.erase(It);
  munmap(Pointer, Bytes);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_handle_create(hsa_amd_memory_pool_t Pool,
                                        size_t Bytes, hsa_amd_memory_type_t,
                                        uint64_t,
                                        hsa_amd_vmem_alloc_handle_t *Out) {
  if (!Bytes || Bytes % PageBytes)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  return addHandle(FileDescriptor::createMemory(Bytes),
                   MemoryCharge(fromHandle<MemoryPool>(Pool).Owner, Bytes),
                   Out);
}

hsa_status_t hsa_amd_vmem_handle_release(hsa_amd_vmem_alloc_handle_t Handle) {
  return LockedSpace()->Handles.erase(Handle.handle)
             ? HSA_STATUS_SUCCESS
             : HSA_STATUS_ERROR_INVALID_ALLOCATION;
}

hsa_status_t hsa_amd_vmem_map(void *Pointer, size_t Bytes, size_t Offset,
                              hsa_amd_vmem_alloc_handle_t Handle, uint64_t) {
  LockedSpace Space;
  uint64_t Address = toAddress(Pointer);
  auto It = Space->Handles.find(Handle.handle);
  if (It == Space->Handles.end() || !Space->isReserved(Address, Bytes) ||
      Space->mappedBytes(Address, Bytes) ||
      !It->second->File.mapAt(Address, Bytes, Offset))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  Space->Mappings[Address] = {Bytes, It->second};
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_unmap(void *Pointer, size_t Bytes) {
  LockedSpace Space;
  uint64_t Address = toAddress(Pointer);
  if (!Bytes || !Space->isReserved(Address, Bytes) ||
      !Space->Mappings.contains(Address))
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  auto First = Space->Mappings.find(Address),
       End = Space->Mappings.lower_bound(Address + Bytes);
  if (auto &[Base, Last] = *std::prev(End);
      Base + Last.Bytes != Address + Bytes)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  PageTable::set(Address, Bytes, 0);
  reserve(Pointer, Bytes, MAP_FIXED);
  Space->Mappings.erase(First, End);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t
hsa_amd_vmem_set_access(void *Pointer, size_t Bytes,
                        const hsa_amd_memory_access_desc_t *Changes,
                        size_t NumChanges) {
  LockedSpace Space;
  uint64_t Address = toAddress(Pointer);
  if (!Space->isReserved(Address, Bytes) ||
      Space->mappedBytes(Address, Bytes) != Bytes)
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  for (const hsa_amd_memory_access_desc_t &Change :
       ArrayRef(Changes, NumChanges)) {
    Rights Affected = fromHandle<Agent>(Change.agent_handle).rights();
    Rights Granted = Change.permissions & HSA_ACCESS_PERMISSION_WO
                         ? EveryoneWrites
                     : Change.permissions ? EveryoneReads
                                          : 0;
    for (uint64_t Page = Address; Page < Address + Bytes; Page += PageBytes)
      PageTable::set(Page, 1,
                     (PageTable::rights(Page) & ~Affected) |
                         (Granted & Affected));
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_get_access(void *Pointer,
                                     hsa_access_permission_t *Out,
                                     hsa_agent_t Handle) {
  if (!LockedSpace()->mappedBytes(toAddress(Pointer), 1))
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  Rights Granted = PageTable::rights(toAddress(Pointer)) &
                   fromHandle<Agent>(Handle).rights();
  return answer(Out, Granted > EveryoneReads ? HSA_ACCESS_PERMISSION_RW
                     : Granted               ? HSA_ACCESS_PERMISSION_RO
                                             : HSA_ACCESS_PERMISSION_NONE);
}

hsa_status_t hsa_amd_vmem_export_shareable_handle(
    int *Out, hsa_amd_vmem_alloc_handle_t Handle, uint64_t) {
  LockedSpace Space;
  auto It = Space->Handles.find(Handle.handle);
  if (It == Space->Handles.end())
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  *Out = fcntl(It->second->File.number(), F_DUPFD_CLOEXEC, 0);
  return *Out < 0 ? HSA_STATUS_ERROR_OUT_OF_RESOURCES : HSA_STATUS_SUCCESS;
}

hsa_status_t
hsa_amd_vmem_import_shareable_handle(int Descriptor,
                                     hsa_amd_vmem_alloc_handle_t *Out) {
  return addHandle(FileDescriptor(fcntl(Descriptor, F_DUPFD_CLOEXEC, 0)),
                   MemoryCharge(Runtime::get().Agents.front(), 0), Out);
}
