//===- HsaClient.cpp - Runs kernels through HSA ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HsaClient.h"

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>

void require(bool Holds, std::source_location Where) {
  if (Holds)
    return;
  std::fprintf(stderr, "%s:%u: failed\n", Where.file_name(), Where.line());
  std::_Exit(1);
}

template <typename T> static hsa_status_t collect(T Item, void *List) {
  static_cast<std::vector<T> *>(List)->push_back(Item);
  return HSA_STATUS_SUCCESS;
}

static void exitOnQueueError(hsa_status_t Status, hsa_queue_t *, void *) {
  const char *Text;
  check(hsa_status_string(Status, &Text));
  std::fprintf(stderr, "queue error: %s\n", Text);
  std::_Exit(1);
}

Gpu::Gpu(unsigned Index) {
  check(hsa_init());
  std::vector<hsa_agent_t> Agents;
  check(hsa_iterate_agents(collect, &Agents));
  // The host comes first.
  Agent = Agents.at(Index + 1);
  std::vector<hsa_amd_memory_pool_t> Pools;
  check(hsa_amd_agent_iterate_memory_pools(Agent, collect, &Pools));
  Pool = Pools.at(0);
  check(hsa_queue_create(Agent, 64, HSA_QUEUE_TYPE_SINGLE, exitOnQueueError,
                         nullptr, 0, 0, &Queue));
  check(hsa_signal_create(0, 0, nullptr, &Done));
  check(hsa_executable_create_alt(HSA_PROFILE_BASE,
                                  HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT,
                                  nullptr, &Executable));
  ArgumentBuffer = allocate<const void *>(64);
}

Gpu::~Gpu() {
  check(hsa_queue_destroy(Queue));
  check(hsa_signal_destroy(Done));
  check(hsa_executable_destroy(Executable));
  check(hsa_amd_memory_pool_free(ArgumentBuffer));
  check(hsa_shut_down());
}

hsa_status_t Gpu::load(const std::string &Path) {
  std::ifstream File(Path, std::ios::binary);
  std::string Elf(std::istreambuf_iterator<char>(File), {});
  hsa_code_object_reader_t Reader;
  check(hsa_code_object_reader_create_from_memory(Elf.data(), Elf.size(),
                                                  &Reader));
  hsa_status_t Status = hsa_executable_load_agent_code_object(
      Executable, Agent, Reader, nullptr, nullptr);
  check(hsa_code_object_reader_destroy(Reader));
  return Status ? Status : hsa_executable_freeze(Executable, nullptr);
}

Kernel Gpu::kernel(const std::string &Name) const {
  hsa_executable_symbol_t Symbol;
  check(hsa_executable_get_symbol_by_name(Executable, (Name + ".kd").c_str(),
                                          &Agent, &Symbol));
  Kernel K;
  bool HasDynamicStack;
  check(hsa_executable_symbol_get_info(
      Symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT, &K.Object));
  check(hsa_executable_symbol_get_info(
      Symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE,
      &K.LdsBytes));
  check(hsa_executable_symbol_get_info(
      Symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE,
      &K.ScratchBytes));
  check(hsa_executable_symbol_get_info(
      Symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK,
      &HasDynamicStack));
  K.ScratchBytes += HasDynamicStack ? 4096 : 0;
  return K;
}

void Gpu::start(const Kernel &K, Size3 Groups, Size3 Threads,
                const std::vector<const void *> &Arguments) {
  std::ranges::copy(Arguments, ArgumentBuffer);
  hsa_signal_store_relaxed(Done, 1);
  uint64_t Index = hsa_queue_add_write_index_screlease(Queue, 1);
  auto &Packet = static_cast<hsa_kernel_dispatch_packet_t *>(
      Queue->base_address)[Index % Queue->size];
  Packet.setup = 3;
  Packet.workgroup_size_x = Threads[0];
  Packet.workgroup_size_y = Threads[1];
  Packet.workgroup_size_z = Threads[2];
  Packet.grid_size_x = Groups[0] * Threads[0];
  Packet.grid_size_y = Groups[1] * Threads[1];
  Packet.grid_size_z = Groups[2] * Threads[2];
  Packet.private_segment_size = K.ScratchBytes;
  Packet.group_segment_size = K.LdsBytes;
  Packet.kernel_object = K.Object;
  Packet.kernarg_address = ArgumentBuffer;
  Packet.completion_signal = Done;
  std::atomic_ref(Packet.header) = HSA_PACKET_TYPE_KERNEL_DISPATCH;
  hsa_signal_store_screlease(Queue->doorbell_signal, Index);
}

void Gpu::wait() {
  while (hsa_signal_wait_scacquire(Done, HSA_SIGNAL_CONDITION_EQ, 0, UINT64_MAX,
                                   HSA_WAIT_STATE_BLOCKED))
    continue;
}
