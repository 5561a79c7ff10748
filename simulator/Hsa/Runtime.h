//===- Runtime.h - The agents, and what the HSA functions share -*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_HSA_RUNTIME_H
#define WARPWAVE_SIMULATOR_HSA_RUNTIME_H

#include "Machine/Launch.h"
#include "Machine/PageTable.h"
#include "Machine/Settings.h"
#include "Machine/Wave.h"

// What the headers declare is what the library exports.
#pragma GCC visibility push(default)
#include <hsa/amd_hsa_queue.h>
#include <hsa/amd_hsa_signal.h>
#include <hsa/hsa_ext_amd.h>
#include <hsa/hsa_ext_image.h>
#pragma GCC visibility pop

namespace warpwave::sim {

/// A handle is the address of its object.
template <typename Handle> Handle toHandle(const void *Object) {
  return {toAddress(Object)};
}
template <typename T, typename Handle> T &fromHandle(Handle H) {
  return *toPointer<T>(H.handle);
}

/// Answers one of HSA's `get_info` queries.
template <typename T> hsa_status_t answer(void *Out, T Value) {
  std::memcpy(Out, &Value, sizeof(T));
  return HSA_STATUS_SUCCESS;
}

/// Answers one of HSA's `iterate` calls.
template <typename Range, typename Fn>
hsa_status_t iterate(Range &&Items, Fn Visit) {
  for (auto &Item : Items)
    if (hsa_status_t Status = Visit(Item))
      return Status;
  return HSA_STATUS_SUCCESS;
}

struct Agent;

struct MemoryPool {
  Agent &Owner;
  hsa_amd_segment_t Segment;
  /// Of `hsa_amd_memory_pool_global_flag_t`.
  uint32_t Flags;
};

/// The host, or a GPU.
struct Agent {
  std::unique_ptr<Device> Gpu;
  std::vector<MemoryPool> Pools;
  std::atomic<uint64_t> AllocatedBytes = 0;

  uint64_t memoryBytes() const;
  Rights rights() const { return Gpu ? fullRights(Gpu->Index) : 0; }
};

class Runtime {
public:
  static Runtime &get() { return immortal<Runtime>(); }

  /// Reads the environment and creates the agents, the first time.
  bool initialize();

  void addEventHandler(hsa_amd_system_event_callback_t Callback, void *Data);
  /// Returns whether a handler took responsibility.
  bool raise(const hsa_amd_event_t &Event);

  Settings Options;
  /// The host comes first.
  std::deque<Agent> Agents;

private:
  std::mutex Mutex;
  std::vector<std::pair<hsa_amd_system_event_callback_t, void *>> EventHandlers;
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_HSA_RUNTIME_H
