//===- Memory.cpp - Memory pools, pinning and sharing ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hsa/Memory.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace warpwave::sim {

MemoryCharge::MemoryCharge(Agent &From, uint64_t Bytes)
    : Owner(nullptr), Bytes(Bytes) {
  uint64_t Used = From.AllocatedBytes;
  while (!Owner && Bytes <= From.memoryBytes() - Used)
    if (From.AllocatedBytes.compare_exchange_weak(Used, Used + Bytes))
      Owner = &From;
}

MemoryCharge::~MemoryCharge() {
  if (Owner)
    Owner->AllocatedBytes -= Bytes;
}

FileDescriptor::~FileDescriptor() {
  if (*this)
    close(Number);
}

FileDescriptor FileDescriptor::createMemory(uint64_t Bytes) {
  FileDescriptor File(memfd_create("warpwave-simulator", MFD_CLOEXEC));
  return File && ftruncate(File.Number, Bytes) == 0 ? std::move(File)
                                                    : FileDescriptor();
}

bool FileDescriptor::mapAt(uint64_t Address, uint64_t Bytes,
                           uint64_t Offset) const {
  struct stat Status;
  if (fstat(Number, &Status) != 0 ||
      llvm::SaturatingAdd(Offset, Bytes) > uint64_t(Status.st_size))
    return false;
  return mmap(toPointer(Address), Bytes, PROT_READ | PROT_WRITE,
              MAP_SHARED | MAP_FIXED, Number, Offset) != MAP_FAILED;
}

namespace {

struct Allocation {
  Pages Memory;
  uint64_t RequestedBytes;
  const MemoryPool &Pool;
  MemoryCharge Charge;
  hsa_amd_pointer_type_t Type = HSA_EXT_POINTER_TYPE_HSA;
  /// What backs it, once another process may map it.
  FileDescriptor File{};
};

struct Pin {
  uint64_t Bytes;
  const MemoryPool &Pool;
};

struct Books {
  std::mutex Mutex;
  std::map<uint64_t, Allocation, std::greater<>> Allocations;
  /// Pinned ranges may overlap, and may share pages with each other.
  std::multimap<uint64_t, Pin> Pins;

  Allocation *find(uint64_t Address) {
    auto It = Allocations.lower_bound(Address);
    return It != Allocations.end() &&
                   Address - It->first < It->second.Memory.size()
               ? &It->second
               : nullptr;
  }

  void *add(Allocation New) {
    std::lock_guard Lock(Mutex);
    uint64_t Address = New.Memory.address();
    Allocations.emplace(Address, std::move(New));
    return toPointer(Address);
  }

  bool isPinned(uint64_t Page) const {
    return std::any_of(
        Pins.begin(), Pins.lower_bound(Page + PageBytes),
        [&](auto &Entry) { return Entry.first + Entry.second.Bytes > Page; });
  }
};

/// What `hsa_amd_ipc_memory_t` holds: where the file is open, and which it is.
struct SharedMemoryHandle {
  int32_t Process, Descriptor;
  uint64_t Inode, Offset, Bytes;
};

} // namespace

static Rights rightsOf(ArrayRef<hsa_agent_t> Agents) {
  Rights Sum = 0;
  for (hsa_agent_t Handle : Agents)
    Sum |= fromHandle<Agent>(Handle).rights();
  return Sum;
}

static uint64_t inodeOf(const FileDescriptor &File) {
  struct stat Status;
  return fstat(File.number(), &Status) == 0 ? Status.st_ino : 0;
}

/// Moves an allocation into a file, without moving its address.
static bool makeShareable(Allocation &A) {
  if (A.File)
    return true;
  FileDescriptor File = FileDescriptor::createMemory(A.Memory.size());
  if (!File)
    return false;
  for (uint64_t Done = 0; Done < A.Memory.size();) {
    ssize_t Written = write(File.number(), toPointer(A.Memory.address() + Done),
                            A.Memory.size() - Done);
    if (Written <= 0)
      return false;
    Done += Written;
  }
  if (File.mapAt(A.Memory.address(), A.Memory.size(), 0))
    A.File = std::move(File);
  return bool(A.File);
}

} // namespace warpwave::sim

using namespace warpwave::sim;

hsa_status_t hsa_amd_agent_iterate_memory_pools(
    hsa_agent_t Handle, hsa_status_t (*Callback)(hsa_amd_memory_pool_t, void *),
    void *Data) {
  return iterate(fromHandle<Agent>(Handle).Pools, [&](MemoryPool &Pool) {
    return Callback(toHandle<hsa_amd_memory_pool_t>(&Pool), Data);
  });
}

hsa_status_t hsa_amd_memory_pool_get_info(hsa_amd_memory_pool_t Handle,
                                          hsa_amd_memory_pool_info_t Attribute,
                                          void *Out) {
  const auto &Pool = fromHandle<MemoryPool>(Handle);
  bool IsGlobal = Pool.Segment == HSA_AMD_SEGMENT_GLOBAL;
  switch (Attribute) {
  case HSA_AMD_MEMORY_POOL_INFO_SEGMENT:
    return answer(Out, Pool.Segment);
  case HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS:
    return answer(Out, Pool.Flags);
  case HSA_AMD_MEMORY_POOL_INFO_SIZE:
    return answer<size_t>(Out,
                          IsGlobal ? Pool.Owner.memoryBytes() : Chip::LdsBytes);
  case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED:
    return answer(Out, IsGlobal);
  case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE:
  case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_REC_GRANULE:
  case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALIGNMENT:
    return answer<size_t>(Out, PageBytes);
  default:
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}

hsa_status_t hsa_amd_agent_memory_pool_get_info(
    hsa_agent_t AgentHandle, hsa_amd_memory_pool_t Handle,
    hsa_amd_agent_memory_pool_info_t Attribute, void *Out) {
  bool IsOwn =
      &fromHandle<MemoryPool>(Handle).Owner == &fromHandle<Agent>(AgentHandle);
  switch (Attribute) {
  case HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS:
    return answer(Out, IsOwn
                           ? HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT
                           : HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT);
  case HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS:
    return answer<uint32_t>(Out, !IsOwn);
  case HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO:
    // Without atomics on the link, HIP offers no device printf.
    return answer(Out, hsa_amd_memory_pool_link_info_t{
                           .atomic_support_32bit = true,
                           .atomic_support_64bit = true,
                           .coherent_support = true,
                           .link_type = HSA_AMD_LINK_INFO_TYPE_PCIE,
                           .numa_distance = 20});
  }
  return HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

hsa_status_t hsa_amd_memory_pool_allocate(hsa_amd_memory_pool_t Handle,
                                          size_t Bytes, uint32_t, void **Out) {
  const auto &Pool = fromHandle<MemoryPool>(Handle);
  if (!Bytes || Pool.Segment != HSA_AMD_SEGMENT_GLOBAL)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  MemoryCharge Charge(
      Pool.Owner, std::max<uint64_t>(Bytes, llvm::alignTo(Bytes, PageBytes)));
  if (!Charge)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  Pages Memory(Bytes, Pool.Owner.rights());
  if (!Memory)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  *Out = immortal<Books>().add(
      {std::move(Memory), Bytes, Pool, std::move(Charge)});
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_pool_free(void *Pointer) {
  auto &All = immortal<Books>();
  std::lock_guard Lock(All.Mutex);
  return !Pointer || All.Allocations.erase(toAddress(Pointer))
             ? HSA_STATUS_SUCCESS
             : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

hsa_status_t hsa_amd_agents_allow_access(uint32_t NumAgents,
                                         const hsa_agent_t *Agents,
                                         const uint32_t *,
                                         const void *Pointer) {
  auto &All = immortal<Books>();
  std::lock_guard Lock(All.Mutex);
  Rights Old = PageTable::rights(toAddress(Pointer));
  if (const Allocation *A = All.find(toAddress(Pointer)))
    PageTable::set(A->Memory.address(), A->Memory.size(),
                   Old | rightsOf({Agents, NumAgents}));
  else if (!Old)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_lock_to_pool(void *Pointer, size_t Bytes,
                                         hsa_agent_t *, int,
                                         hsa_amd_memory_pool_t Pool, uint32_t,
                                         void **Out) {
  uint64_t Address = toAddress(Pointer),
           Page = llvm::alignDown(Address, PageBytes);
  // This fails unless the whole range is mapped.
  if (!Bytes || Bytes >> 47 ||
      msync(toPointer(Page), Address + Bytes - Page, MS_ASYNC) != 0)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  auto &All = immortal<Books>();
  std::lock_guard Lock(All.Mutex);
  All.Pins.emplace(Address, Pin{Bytes, fromHandle<MemoryPool>(Pool)});
  PageTable::set(Address, Bytes, EveryoneWrites);
  return answer(Out, Pointer);
}

hsa_status_t hsa_amd_memory_unlock(void *Pointer) {
  auto &All = immortal<Books>();
  std::lock_guard Lock(All.Mutex);
  uint64_t Address = toAddress(Pointer);
  auto [First, Last] = All.Pins.equal_range(Address);
  if (First == Last)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  // The call does not say which pin of this address it ends. Keep the longest.
  auto Ended = std::min_element(First, Last, [](auto &A, auto &B) {
    return A.second.Bytes < B.second.Bytes;
  });
  uint64_t End = Address + Ended->second.Bytes;
  All.Pins.erase(Ended);
  for (uint64_t Page = llvm::alignDown(Address, PageBytes); Page < End;
       Page += PageBytes)
    if (!All.isPinned(Page) && !All.find(Page))
      PageTable::set(Page, PageBytes, 0);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_pointer_info(const void *Pointer,
                                  hsa_amd_pointer_info_t *Out,
                                  void *(*Allocate)(size_t), uint32_t *,
                                  hsa_agent_t **) {
  if (!Pointer || !Out->size || Allocate)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  hsa_amd_pointer_info_t Info = {std::min<uint32_t>(Out->size, sizeof(Info)),
                                 HSA_EXT_POINTER_TYPE_UNKNOWN};
  auto Describe = [&](hsa_amd_pointer_type_t Type, uint64_t Base,
                      uint64_t Bytes, const MemoryPool &Pool) {
    Info = {Info.size,
            Type,
            toPointer(Base),
            toPointer(Base),
            Bytes,
            nullptr,
            toHandle<hsa_agent_t>(&Pool.Owner),
            Pool.Flags};
  };
  auto &All = immortal<Books>();
  std::lock_guard Lock(All.Mutex);
  for (const auto &[Base, Range] : All.Pins)
    if (toAddress(Pointer) - Base < Range.Bytes)
      Describe(HSA_EXT_POINTER_TYPE_LOCKED, Base, Range.Bytes, Range.Pool);
  if (const Allocation *A = All.find(toAddress(Pointer)))
    Describe(A->Type, A->Memory.address(), A->RequestedBytes, A->Pool);
  std::memcpy(Out, &Info, Info.size);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_ipc_memory_create(void *Pointer, size_t Bytes,
                                       hsa_amd_ipc_memory_t *Out) {
  auto &All = immortal<Books>();
  std::lock_guard Lock(All.Mutex);
  Allocation *A = All.find(toAddress(Pointer));
  if (!A)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (!makeShareable(*A))
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  return answer(Out, bit_cast<hsa_amd_ipc_memory_t>(SharedMemoryHandle{
                         getpid(), A->File.number(), inodeOf(A->File),
                         toAddress(Pointer) - A->Memory.address(), Bytes}));
}

hsa_status_t hsa_amd_ipc_memory_attach(const hsa_amd_ipc_memory_t *Opaque,
                                       size_t, uint32_t NumAgents,
                                       const hsa_agent_t *Agents, void **Out) {
  auto Handle = bit_cast<SharedMemoryHandle>(*Opaque);
  std::string Path =
      formatv("/proc/{0}/fd/{1}", Handle.Process, Handle.Descriptor);
  struct stat Status;
  if (stat(Path.c_str(), &Status) != 0 || !S_ISREG(Status.st_mode) ||
      Status.st_ino != Handle.Inode)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  FileDescriptor File(open(Path.c_str(), O_RDWR | O_CLOEXEC));
  Pages Memory(Handle.Bytes,
               NumAgents ? rightsOf({Agents, NumAgents}) : EveryoneWrites);
  if (!Memory || !File.mapAt(Memory.address(), Memory.size(), Handle.Offset))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  Agent &Owner =
      NumAgents ? fromHandle<Agent>(Agents[0]) : Runtime::get().Agents.back();
  *Out = immortal<Books>().add({std::move(Memory), Handle.Bytes,
                                Owner.Pools.front(), MemoryCharge(Owner, 0),
                                HSA_EXT_POINTER_TYPE_IPC, std::move(File)});
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_ipc_memory_detach(void *Pointer) {
  return hsa_amd_memory_pool_free(Pointer);
}
