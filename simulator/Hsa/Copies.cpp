//===- Copies.cpp - The DMA engines ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hsa/Signal.h"

using namespace warpwave::sim;

namespace {

struct Copy {
  SmallVector<hsa_signal_t, 2> Dependencies;
  hsa_signal_t Done;
  std::function<void()> Transfer;

  bool isReady() const {
    return llvm::all_of(Dependencies,
                        [](hsa_signal_t S) { return Signal(S).value() == 0; });
  }

  void run() const {
    static const std::atomic<bool> Never = false;
    for (hsa_signal_t Dependency : Dependencies)
      Signal(Dependency).awaitCompletion(Never);
    uint64_t Start = nanoseconds();
    Transfer();
    Signal::complete(Done, Start);
  }
};

/// Threads for copies that have to wait. One that waits must not hold up
/// another, so each dependency that is waited for has a thread. A copy that
/// only follows an earlier one queues behind it.
class CopyEngines {
public:
  void submit(Copy New) {
    std::lock_guard Lock(Mutex);
    auto Follows = [&](const Engine &E) {
      return !E.Pending.empty() &&
             llvm::any_of(New.Dependencies, [&](hsa_signal_t S) {
               return S.handle == E.Pending.back().Done.handle;
             });
    };
    auto It = llvm::find_if(Engines, Follows);
    if (It == Engines.end())
      It = llvm::find_if(Engines,
                         [](const Engine &E) { return E.Pending.empty(); });
    Engine &Chosen = It != Engines.end() ? *It : addEngine();
    Chosen.Pending.push_back(std::move(New));
    Chosen.Submitted.notify_one();
  }

private:
  struct Engine {
    std::deque<Copy> Pending;
    std::condition_variable Submitted;
  };

  Engine &addEngine() {
    Engine &New = Engines.emplace_back();
    std::thread([this, &New] { serve(New); }).detach();
    return New;
  }

  void serve(Engine &E) {
    for (std::unique_lock Lock(Mutex);; E.Pending.pop_front()) {
      E.Submitted.wait(Lock, [&] { return !E.Pending.empty(); });
      const Copy &Next = E.Pending.front();
      Lock.unlock();
      Next.run();
      Lock.lock();
    }
  }

  std::mutex Mutex;
  std::deque<Engine> Engines;
};

} // namespace

static hsa_status_t submit(ArrayRef<hsa_signal_t> Dependencies,
                           hsa_signal_t Done, std::function<void()> Transfer) {
  Copy New{SmallVector<hsa_signal_t, 2>(Dependencies), Done,
           std::move(Transfer)};
  if (New.isReady())
    New.run();
  else
    immortal<CopyEngines>().submit(std::move(New));
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_memory_copy(void *To, const void *From, size_t Bytes) {
  if (!To || !From)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::memmove(To, From, Bytes);
  return HSA_STATUS_SUCCESS;
}

/// The engines reach only what some device may: no pageable memory.
static bool isReachable(const void *Pointer, uint64_t Bytes) {
  return !Bytes || (PageTable::rights(toAddress(Pointer)) &&
                    PageTable::rights(toAddress(Pointer) + Bytes - 1));
}

hsa_status_t hsa_amd_memory_async_copy(void *To, hsa_agent_t, const void *From,
                                       hsa_agent_t, size_t Bytes,
                                       uint32_t NumDependencies,
                                       const hsa_signal_t *Dependencies,
                                       hsa_signal_t Done) {
  if (!isReachable(To, Bytes) || !isReachable(From, Bytes))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  return submit({Dependencies, NumDependencies}, Done,
                [=] { std::memmove(To, From, Bytes); });
}

hsa_status_t hsa_amd_memory_async_copy_on_engine(
    void *To, hsa_agent_t ToAgent, const void *From, hsa_agent_t FromAgent,
    size_t Bytes, uint32_t NumDependencies, const hsa_signal_t *Dependencies,
    hsa_signal_t Done, hsa_amd_sdma_engine_id_t, bool) {
  return hsa_amd_memory_async_copy(To, ToAgent, From, FromAgent, Bytes,
                                   NumDependencies, Dependencies, Done);
}

hsa_status_t hsa_amd_memory_async_copy_rect(
    const hsa_pitched_ptr_t *To, const hsa_dim3_t *ToOffset,
    const hsa_pitched_ptr_t *From, const hsa_dim3_t *FromOffset,
    const hsa_dim3_t *Range, hsa_agent_t, hsa_amd_copy_direction_t,
    uint32_t NumDependencies, const hsa_signal_t *Dependencies,
    hsa_signal_t Done) {
  auto Rows = [](hsa_pitched_ptr_t Box, hsa_dim3_t Origin) {
    return [=](size_t Y, size_t Z) {
      return static_cast<char *>(Box.base) + (Origin.z + Z) * Box.slice +
             (Origin.y + Y) * Box.pitch + Origin.x;
    };
  };
  return submit({Dependencies, NumDependencies}, Done,
                [ToRow = Rows(*To, *ToOffset),
                 FromRow = Rows(*From, *FromOffset), Size = *Range] {
                  for (size_t Z = 0; Z < Size.z; ++Z)
                    for (size_t Y = 0; Y < Size.y; ++Y)
                      std::memmove(ToRow(Y, Z), FromRow(Y, Z), Size.x);
                });
}

hsa_status_t hsa_amd_memory_copy_engine_status(hsa_agent_t, hsa_agent_t,
                                               uint32_t *FreeEngines) {
  return answer<uint32_t>(FreeEngines,
                          HSA_AMD_SDMA_ENGINE_0 | HSA_AMD_SDMA_ENGINE_1);
}
