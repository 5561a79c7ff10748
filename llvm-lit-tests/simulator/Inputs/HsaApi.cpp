//===- HsaApi.cpp - Checks the HSA functions ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// usage: hsa-api CODE_OBJECT_0 CODE_OBJECT_1 CHECK...
//
// The code objects are hsa-api.cpp, compiled for each of two devices.
//
//===----------------------------------------------------------------------===//

#include "HsaClient.h"

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <numeric>
#include <thread>

static const char *CodeObjects[2];
static std::atomic<unsigned> NumFaults;

constexpr uint32_t Count = 1024, Bytes = 4 * Count;

namespace {
struct Device : Gpu {
  explicit Device(unsigned Index = 0) : Gpu(Index) {
    check(load(CodeObjects[Index]));
  }

  /// Adds 1 to `Count` words. Returns whether it could.
  bool increment(const uint32_t *Words) {
    unsigned Before = NumFaults;
    run(kernel("increment"), {Count / 64, 1, 1}, {64, 1, 1}, {Words});
    return NumFaults == Before;
  }
};
} // namespace

static bool allAre(const uint32_t *Words, uint32_t Value) {
  return std::count(Words, Words + Count, Value) == Count;
}

static void checkAllocation() {
  Device First, Second(1);
  auto *Words = First.allocate<uint32_t>(Count);
  require(First.increment(Words) && allAre(Words, 1));
  require(!Second.increment(Words) && allAre(Words, 1));
  check(hsa_amd_agents_allow_access(1, &Second.Agent, nullptr, Words));
  require(Second.increment(Words) && allAre(Words, 2));
  require(!First.increment(Words + 1) && !First.increment(Words - 1));
  check(hsa_amd_memory_pool_free(Words));
  require(!First.increment(Words));

  void *Huge;
  for (size_t Size : {size_t(9) << 30, SIZE_MAX})
    require(hsa_amd_memory_pool_allocate(First.Pool, Size, 0, &Huge) ==
            HSA_STATUS_ERROR_OUT_OF_RESOURCES);
}

static void checkPinning() {
  Device D;
  std::vector<uint32_t> Host(2 * Count);
  require(!D.increment(Host.data()) && allAre(Host.data(), 0));

  // The two ranges share a page, which must outlast the first.
  void *Mapped;
  for (uint32_t *Range : {&Host[0], &Host[Count]})
    check(hsa_amd_memory_lock_to_pool(Range, Bytes, nullptr, 0, D.Pool, 0,
                                      &Mapped));
  check(hsa_amd_memory_unlock(&Host[0]));
  require(D.increment(static_cast<uint32_t *>(Mapped)) &&
          allAre(&Host[Count], 1));
  check(hsa_amd_memory_unlock(&Host[Count]));
  require(!D.increment(&Host[Count]) && allAre(&Host[Count], 1));
}

static void checkVirtualMemory() {
  Device D;
  void *Range;
  hsa_amd_vmem_alloc_handle_t Memory, Imported;
  int Descriptor;
  check(hsa_amd_vmem_address_reserve(&Range, 2 * Bytes, 0, 0));
  check(hsa_amd_vmem_handle_create(D.Pool, Bytes, MEMORY_TYPE_PINNED, 0,
                                   &Memory));
  check(hsa_amd_vmem_export_shareable_handle(&Descriptor, Memory, 0));
  check(hsa_amd_vmem_import_shareable_handle(Descriptor, &Imported));

  auto *Words = static_cast<uint32_t *>(Range), *Alias = Words + Count;
  check(hsa_amd_vmem_map(Words, Bytes, 0, Memory, 0));
  require(hsa_amd_vmem_map(Words, Bytes, 0, Imported, 0) != HSA_STATUS_SUCCESS);
  check(hsa_amd_vmem_map(Alias, Bytes, 0, Imported, 0));
  for (hsa_access_permission_t Permission :
       {HSA_ACCESS_PERMISSION_NONE, HSA_ACCESS_PERMISSION_RO,
        HSA_ACCESS_PERMISSION_RW}) {
    hsa_amd_memory_access_desc_t Access = {Permission, D.Agent};
    check(hsa_amd_vmem_set_access(Words, 2 * Bytes, &Access, 1));
    check(hsa_amd_vmem_get_access(Alias, &Access.permissions, D.Agent));
    require(Access.permissions == Permission &&
            D.increment(Words) == (Permission == HSA_ACCESS_PERMISSION_RW));
  }
  check(hsa_amd_vmem_handle_release(Memory));
  check(hsa_amd_vmem_handle_release(Imported));
  require(D.increment(Alias) && allAre(Words, 2));
  require(hsa_amd_vmem_address_free(Range, 2 * Bytes) != HSA_STATUS_SUCCESS);
  check(hsa_amd_vmem_unmap(Range, 2 * Bytes));
  require(!D.increment(Words));
  check(hsa_amd_vmem_address_free(Range, 2 * Bytes));
}

static void checkSharing() {
  Device First, Second(1);
  auto *Words = First.allocate<uint32_t>(Count);
  require(First.increment(Words));
  hsa_amd_ipc_memory_t Handle;
  void *Attached;
  check(hsa_amd_ipc_memory_create(Words, Bytes, &Handle));
  check(hsa_amd_ipc_memory_attach(&Handle, Bytes, 1, &Second.Agent, &Attached));
  require(Attached != Words &&
          Second.increment(static_cast<uint32_t *>(Attached)) &&
          allAre(Words, 2));
  check(hsa_amd_ipc_memory_detach(Attached));
  check(hsa_amd_memory_pool_free(Words));
  require(hsa_amd_ipc_memory_attach(&Handle, Bytes, 0, nullptr, &Attached) !=
          HSA_STATUS_SUCCESS);
}

/// A kernel waits for a later one of another queue.
static void checkConcurrency() {
  Device Waiter, Setter;
  auto *Words = Waiter.allocate<uint32_t>(Count);
  Waiter.start(Waiter.kernel("awaitAndDouble"), {4, 1, 1}, {1, 1, 1}, {Words});
  require(Setter.increment(Words));
  Waiter.wait();
  require(std::accumulate(Words, Words + Count, 0u) == Count + 4);
}

static void checkThreadIds() {
  for (unsigned Index : {0, 1}) {
    Device D(Index);
    auto *Words = D.allocate<uint32_t>(Count * 3);
    D.run(D.kernel("identify"), {2, 3, 4}, {3, 5, 7}, {Words});
    for (uint32_t I = 0; I < 24 * 105; ++I)
      require(Words[I] == I + 1);
  }
}

/// Each thread allocates, launches, copies and destroys queues.
static void checkThreads() {
  auto Work = [](unsigned Index) {
    for (unsigned Round = 0; Round < 25; ++Round) {
      Device D(Index);
      auto *From = D.allocate<uint32_t>(Count),
           *To = D.allocate<uint32_t>(Count);
      hsa_signal_t Copied, Handled;
      check(hsa_signal_create(1, 0, nullptr, &Copied));
      check(hsa_signal_create(1, 0, nullptr, &Handled));
      auto Handler = [](hsa_signal_value_t, void *Signal) {
        hsa_signal_store_screlease(*static_cast<hsa_signal_t *>(Signal), 0);
        return false;
      };
      check(hsa_amd_signal_async_handler(Copied, HSA_SIGNAL_CONDITION_EQ, 0,
                                         Handler, &Handled));
      D.start(D.kernel("countSlowly"), {Count / 64, 1, 1}, {64, 1, 1}, {From});
      check(hsa_amd_memory_async_copy(To, D.Agent, From, D.Agent, Bytes, 1,
                                      &D.Done, Copied));
      hsa_signal_wait_scacquire(Handled, HSA_SIGNAL_CONDITION_EQ, 0, UINT64_MAX,
                                HSA_WAIT_STATE_BLOCKED);
      require(allAre(To, 50));
      for (hsa_signal_t Signal : {Copied, Handled})
        check(hsa_signal_destroy(Signal));
      for (uint32_t *Words : {From, To})
        check(hsa_amd_memory_pool_free(Words));
    }
  };
  std::vector<std::jthread> Threads;
  for (unsigned I = 0; I < 8; ++I)
    Threads.emplace_back(Work, I % 2);
}

int main(int Argc, char **Argv) {
  const std::map<std::string, void (*)()> Checks = {
      {"allocation", checkAllocation},
      {"pinning", checkPinning},
      {"virtual-memory", checkVirtualMemory},
      {"sharing", checkSharing},
      {"concurrency", checkConcurrency},
      {"thread-ids", checkThreadIds},
      {"threads", checkThreads}};
  require(Argc > 3);
  std::copy_n(Argv + 1, 2, CodeObjects);
  auto CountFault = [](const hsa_amd_event_t *, void *) {
    ++NumFaults;
    return HSA_STATUS_SUCCESS;
  };
  check(hsa_amd_register_system_event_handler(CountFault, nullptr));
  for (int I = 3; I < Argc; ++I)
    Checks.at(Argv[I])();
}
