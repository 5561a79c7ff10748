//===- Agents.cpp - What the agents say about themselves ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hsa/Runtime.h"

using namespace warpwave::sim;

/// Names are returned in fields of a fixed size.
template <size_t Size>
static hsa_status_t answerText(void *Out, const Twine &Text) {
  std::array<char, Size> Field = {};
  Text.str().copy(Field.data(), Size - 1);
  return answer(Out, Field);
}

static hsa_status_t describeIdentity(const Device &Gpu, int Attribute,
                                     void *Out) {
  switch (Attribute) {
  case HSA_AMD_AGENT_INFO_PRODUCT_NAME:
    return answerText<64>(Out, "Simulated AMD " + Gpu.Model.Name);
  case HSA_AMD_AGENT_INFO_UUID:
    return answerText<21>(
        Out, formatv("GPU-{0:x-8}{1:x-8}", Gpu.Model.PciId, Gpu.Index));
  case HSA_AMD_AGENT_INFO_CHIP_ID:
    return answer<uint32_t>(Out, Gpu.Model.PciId);
  case HSA_AMD_AGENT_INFO_BDFID:
    return answer<uint32_t>(Out, (Gpu.Index + 1) << 8);
  case HSA_AMD_AGENT_INFO_DOMAIN:
  case HSA_AMD_AGENT_INFO_ASIC_REVISION:
    return answer<uint32_t>(Out, 0);
  default:
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}

static hsa_status_t describeLimits(const Device &Gpu, int Attribute,
                                   void *Out) {
  constexpr uint16_t MaxThreads = Chip::MaxWorkgroupSize;
  switch (Attribute) {
  case HSA_AGENT_INFO_WAVEFRONT_SIZE:
    return answer<uint32_t>(Out, Gpu.Model.nativeWaveSize());
  case HSA_AGENT_INFO_WORKGROUP_MAX_SIZE:
    return answer<uint32_t>(Out, MaxThreads);
  case HSA_AGENT_INFO_WORKGROUP_MAX_DIM:
    return answer(Out, std::array{MaxThreads, MaxThreads, MaxThreads});
  case HSA_AGENT_INFO_QUEUE_MAX_SIZE:
    return answer<uint32_t>(Out, 1 << 17);
  case HSA_AGENT_INFO_CACHE_SIZE:
    return answer(Out, std::array<uint32_t, 4>{32 << 10, 4 << 20});
  case HSA_AMD_AGENT_INFO_CACHELINE_SIZE:
    return answer<uint32_t>(Out, 128);
  case HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT:
  case HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT:
    return answer<uint32_t>(Out, Chip::ComputeUnits);
  case HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU:
    return answer<uint32_t>(Out, Chip::WavesPerComputeUnit);
  case HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU:
    return answer<uint32_t>(Out, Gpu.Model.isCdna() ? 4 : 2);
  case HSA_AMD_AGENT_INFO_NUM_SDMA_ENG:
    return answer<uint32_t>(Out, 2);
  case HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY:
  case HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY:
    return answer<uint32_t>(Out, 1000);
  case HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY:
    return answer<uint64_t>(Out, 100000000);
  case HSA_AMD_AGENT_INFO_MEMORY_WIDTH:
    return answer<uint32_t>(Out, 256);
  case HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES:
    return answer(Out, true);
  default:
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}

hsa_status_t hsa_iterate_agents(hsa_status_t (*Callback)(hsa_agent_t, void *),
                                void *Data) {
  return iterate(Runtime::get().Agents, [&](Agent &A) {
    return Callback(toHandle<hsa_agent_t>(&A), Data);
  });
}

hsa_status_t hsa_agent_get_info(hsa_agent_t Handle, hsa_agent_info_t Attribute,
                                void *Out) {
  if (!Handle.handle)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  const Agent &A = fromHandle<Agent>(Handle);
  switch (int(Attribute)) {
  case HSA_AGENT_INFO_NAME:
    return answerText<64>(Out, A.Gpu ? A.Gpu->Model.Name
                                     : llvm::StringLiteral("host"));
  case HSA_AGENT_INFO_DEVICE:
    return answer(Out, A.Gpu ? HSA_DEVICE_TYPE_GPU : HSA_DEVICE_TYPE_CPU);
  case HSA_AGENT_INFO_PROFILE:
    return answer(Out, A.Gpu ? HSA_PROFILE_BASE : HSA_PROFILE_FULL);
  case HSA_AGENT_INFO_VERSION_MAJOR:
  case HSA_AGENT_INFO_VERSION_MINOR:
    return answer<uint16_t>(Out, 1);
  case HSA_AGENT_INFO_NODE:
  case HSA_AMD_AGENT_INFO_DRIVER_NODE_ID:
    return answer<uint32_t>(Out, A.Gpu ? A.Gpu->Index + 1 : 0);
  case HSA_AGENT_INFO_EXTENSIONS:
    return answer(Out, std::array<uint8_t, 128>{});
  case HSA_AMD_AGENT_INFO_MEMORY_AVAIL:
    return answer<uint64_t>(Out, A.memoryBytes() - A.AllocatedBytes);
  case HSA_AMD_AGENT_INFO_MEMORY_PROPERTIES:
    return answer<uint64_t>(Out, 0);
  case HSA_AMD_AGENT_INFO_HDP_FLUSH:
    return answer(Out, hsa_amd_hdp_flush_t{});
  case HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS:
    return answer(Out, false);
  }
  if (A.Gpu)
    for (auto Describe : {describeIdentity, describeLimits})
      if (Describe(*A.Gpu, Attribute, Out) == HSA_STATUS_SUCCESS)
        return HSA_STATUS_SUCCESS;
  return HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

hsa_status_t hsa_agent_iterate_isas(hsa_agent_t Handle,
                                    hsa_status_t (*Callback)(hsa_isa_t, void *),
                                    void *Data) {
  const Agent &A = fromHandle<Agent>(Handle);
  return A.Gpu ? Callback(toHandle<hsa_isa_t>(&A.Gpu->Model), Data)
               : HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_isa_get_info_alt(hsa_isa_t Isa, hsa_isa_info_t Attribute,
                                  void *Out) {
  const Chip &Model = fromHandle<Chip>(Isa);
  std::string Name =
      ("amdgcn-amd-amdhsa--" + Model.Name + Model.TargetFeatures).str();
  if (Attribute == HSA_ISA_INFO_NAME_LENGTH)
    return answer<uint32_t>(Out, Name.size() + 1);
  if (Attribute != HSA_ISA_INFO_NAME)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::memcpy(Out, Name.c_str(), Name.size() + 1);
  return HSA_STATUS_SUCCESS;
}
