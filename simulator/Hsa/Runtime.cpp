//===- Runtime.cpp - Start-up and system-wide queries ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hsa/Runtime.h"

#include "Hsa/Signal.h"

#include <unistd.h>

namespace warpwave::sim {

uint64_t Agent::memoryBytes() const {
  return Gpu ? Chip::MemoryBytes : sysconf(_SC_PHYS_PAGES) * PageBytes;
}

bool Runtime::initialize() {
  std::lock_guard Lock(Mutex);
  if (!Agents.empty())
    return true;
  if (llvm::Error E = Settings::fromEnvironment().moveInto(Options)) {
    printError(toString(std::move(E)));
    return false;
  }

  constexpr uint32_t Fine = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED;
  constexpr uint32_t Coarse = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED;
  Agent &Host = Agents.emplace_back();
  for (uint32_t Flags :
       {Fine, Fine | HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT, Coarse})
    Host.Pools.push_back({Host, HSA_AMD_SEGMENT_GLOBAL, Flags});

  for (auto [Index, Model] : llvm::enumerate(Options.Chips)) {
    Agent &Gpu = Agents.emplace_back();
    Gpu.Gpu.reset(new Device{*Model, unsigned(Index), Signal::interrupt});
    for (uint32_t Flags : {Coarse, Fine})
      Gpu.Pools.push_back({Gpu, HSA_AMD_SEGMENT_GLOBAL, Flags});
    Gpu.Pools.push_back({Gpu, HSA_AMD_SEGMENT_GROUP, 0});
  }
  return true;
}

void Runtime::addEventHandler(hsa_amd_system_event_callback_t Callback,
                              void *Data) {
  std::lock_guard Lock(Mutex);
  EventHandlers.emplace_back(Callback, Data);
}

bool Runtime::raise(const hsa_amd_event_t &Event) {
  std::unique_lock Lock(Mutex);
  auto Handlers = EventHandlers;
  Lock.unlock();
  bool Handled = false;
  for (auto [Callback, Data] : Handlers)
    Handled |= Callback(&Event, Data) == HSA_STATUS_SUCCESS;
  return Handled;
}

} // namespace warpwave::sim

using namespace warpwave::sim;

hsa_status_t hsa_init() {
  return Runtime::get().initialize() ? HSA_STATUS_SUCCESS
                                     : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_shut_down() { return HSA_STATUS_SUCCESS; }

hsa_status_t hsa_status_string(hsa_status_t Status, const char **Text) {
  static constexpr std::pair<int, const char *> Known[] = {
      {HSA_STATUS_SUCCESS, "success"},
      {HSA_STATUS_ERROR_INVALID_ARGUMENT, "an argument is invalid"},
      {HSA_STATUS_ERROR_INVALID_ALLOCATION, "the allocation is invalid"},
      {HSA_STATUS_ERROR_INVALID_AGENT, "the agent is invalid"},
      {HSA_STATUS_ERROR_OUT_OF_RESOURCES, "out of resources"},
      {HSA_STATUS_ERROR_INVALID_PACKET_FORMAT, "a packet is malformed"},
      {HSA_STATUS_ERROR_INVALID_CODE_OBJECT, "the code object is invalid"},
      {HSA_STATUS_ERROR_INVALID_SYMBOL_NAME, "there is no such symbol"},
      {HSA_STATUS_ERROR_EXCEPTION, "a kernel raised an exception"},
      {HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION,
       "a kernel ran an illegal instruction"}};
  const auto *Found =
      llvm::find_if(Known, [&](auto Entry) { return Entry.first == Status; });
  *Text = Found == std::end(Known) ? "the call failed" : Found->second;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_system_get_info(hsa_system_info_t Attribute, void *Out) {
  switch (Attribute) {
  case HSA_SYSTEM_INFO_VERSION_MAJOR:
  case HSA_SYSTEM_INFO_VERSION_MINOR:
    return answer<uint16_t>(Out, 1);
  case HSA_SYSTEM_INFO_TIMESTAMP:
    return answer(Out, nanoseconds());
  case HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY:
    return answer<uint64_t>(Out, 1000000000);
  case HSA_AMD_SYSTEM_INFO_VIRTUAL_MEM_API_SUPPORTED:
    return answer(Out, true);
  // With SVM, HIP would free managed memory without telling HSA, and a later
  // access could not be caught. Without it, HIP uses pinned host memory.
  case HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED:
  case HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT:
    return answer(Out, false);
  default:
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}

hsa_status_t
hsa_amd_register_system_event_handler(hsa_amd_system_event_callback_t Callback,
                                      void *Data) {
  Runtime::get().addEventHandler(Callback, Data);
  return HSA_STATUS_SUCCESS;
}
