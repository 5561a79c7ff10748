//===- Registry.cpp - Host code's names for device code -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Memory.h"
#include "core/Module.h"

#include <unordered_map>

using namespace warpwave;

namespace {

struct Variable {
  Library *In;
  const char *Name;
};

struct FatBinary {
  Library *Value;
  /// With -rdc, each object file registers the program's one bundle.
  int Registrations;
};

/// Remembers a look-up. Entries are only ever added, so readers need no lock,
/// and one whose function is gone holds a stale handle.
struct CacheEntry {
  const void *Name;
  Device *Gpu;
  CacheEntry *Next;
  std::atomic<uint64_t> Found = 0;
};

} // namespace

// ModuleLock guards these. An inline kernel can be in several fat binaries.
static std::unordered_map<const void *, FatBinary> FatBinaries;
static std::unordered_multimap<const void *, Kernel *> Kernels;
static std::unordered_multimap<const void *, Variable> Variables;

constexpr unsigned BucketBits = 12;
static std::atomic<CacheEntry *> Buckets[1 << BucketBits];

Library &warpwave::registerFatBinary(const void *Wrapper, int CudaArch) {
  noteCudaArch(CudaArch);
  const void *Bundle = static_cast<const void *const *>(Wrapper)[1];
  std::lock_guard Guard(ModuleLock);
  FatBinary &Entry = FatBinaries[Bundle];
  if (Entry.Registrations++ == 0)
    Entry.Value = &create<Library>(Bundle);
  return *Entry.Value;
}

void warpwave::unregisterFatBinary(Library &Doomed) {
  std::lock_guard Guard(ModuleLock);
  if (--FatBinaries[Doomed.Registered].Registrations)
    return;
  FatBinaries.erase(Doomed.Registered);
  for (auto &[Name, Entry] : Doomed.Kernels) {
    auto [First, Last] = Kernels.equal_range(Entry->Stub);
    if (auto Own = std::find_if(
            First, Last, [&](auto &Each) { return Each.second == Entry; });
        Own != Last)
      Kernels.erase(Own);
  }
  std::erase_if(Variables,
                [&](auto &Each) { return Each.second.In == &Doomed; });
  Doomed.retire();
}

void warpwave::registerKernel(Library &In, const void *Stub, const char *Name) {
  std::lock_guard Guard(ModuleLock);
  Kernel *&Entry = In.Kernels[Name];
  if (Entry && Entry->Stub == Stub)
    return;
  if (!Entry) {
    Entry = &create<Kernel>(In, Name);
    Entry->Stub = Stub;
  }
  Kernels.emplace(Stub, Entry);
}

void warpwave::registerVariable(Library &In, const void *Shadow,
                                const char *Name) {
  std::lock_guard Guard(ModuleLock);
  Variables.emplace(Shadow, Variable{&In, Name});
}

void warpwave::registerManagedVariable(Library &In, void **Slot, void *Initial,
                                       const char *Name, size_t Size) {
  // Host code may use the variable before any call, and even with no GPU.
  *Slot = Initial;
  initialize();
  std::lock_guard Guard(ModuleLock);
  if (!In.Managed.contains(Name))
    In.Managed[Name] =
        allocateManagedVariable({static_cast<char *>(Initial), Size});
  *Slot = In.Managed[Name].data();
  registerVariable(In, *Slot, Name);
}

Kernel &warpwave::findKernel(const void *Name, cudaError_t Unknown) {
  if (Kernel *Named = tryFind<Kernel>(Name))
    return *Named;
  std::lock_guard Guard(ModuleLock);
  auto Found = Kernels.find(Name);
  if (Found == Kernels.end())
    fail(Name ? Unknown : cudaErrorInvalidDeviceFunction, "%p is no kernel",
         Name);
  return *Found->second;
}

Function &warpwave::findFunction(const void *Name, Device &Gpu) {
  if (Function *Named = tryFind<Function>(Name))
    return *Named;

  constexpr uint64_t GoldenRatio = 0x9e3779b97f4a7c15;
  auto &Bucket = Buckets[reinterpret_cast<uintptr_t>(Name) * GoldenRatio >>
                         (64 - BucketBits)];
  CacheEntry *Entry = Bucket.load(std::memory_order_acquire);
  while (Entry && (Entry->Name != Name || Entry->Gpu != &Gpu))
    Entry = Entry->Next;
  if (Function *Known = Entry ? tryFind<Function>(Handle(Entry->Found.load()))
                              : nullptr) [[likely]]
    return *Known;

  std::lock_guard Guard(ModuleLock);
  Function &Found = findKernel(Name, cudaErrorInvalidResourceHandle).on(Gpu);
  if (!Entry)
    Bucket = Entry = new CacheEntry{Name, &Gpu, Bucket};
  Entry->Found = Found.handle().Bits;
  return Found;
}

std::span<char> warpwave::findVariable(const void *Symbol) {
  std::lock_guard Guard(ModuleLock);
  auto Found = Variables.find(Symbol);
  if (Found == Variables.end())
    fail(cudaErrorInvalidSymbol, "%p is no __device__ or __constant__ variable",
         Symbol);
  auto [In, Name] = Found->second;
  return In->moduleOn(currentContext().Gpu).variable(Name);
}
