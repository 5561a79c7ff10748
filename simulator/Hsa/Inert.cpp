//===- Inert.cpp - Functions with nothing to simulate ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// HIP does not load unless every function that it names exists.
//
//===----------------------------------------------------------------------===//

#include "Hsa/Runtime.h"

// Hints and switches that change no result. Time stamps are always taken.

hsa_status_t hsa_amd_coherency_set_type(hsa_agent_t, hsa_amd_coherency_type_t) {
  return HSA_STATUS_SUCCESS;
}
hsa_status_t hsa_amd_enable_logging(uint8_t *, void *) {
  return HSA_STATUS_SUCCESS;
}
hsa_status_t hsa_amd_profiling_async_copy_enable(bool) {
  return HSA_STATUS_SUCCESS;
}
hsa_status_t hsa_amd_profiling_set_profiler_enabled(hsa_queue_t *, int) {
  return HSA_STATUS_SUCCESS;
}
hsa_status_t hsa_amd_queue_cu_set_mask(const hsa_queue_t *, uint32_t,
                                       const uint32_t *) {
  return HSA_STATUS_SUCCESS;
}
hsa_status_t hsa_amd_queue_set_priority(hsa_queue_t *,
                                        hsa_amd_queue_priority_t) {
  return HSA_STATUS_SUCCESS;
}
hsa_status_t hsa_memory_register(void *, size_t) { return HSA_STATUS_SUCCESS; }
hsa_status_t hsa_memory_deregister(void *, size_t) {
  return HSA_STATUS_SUCCESS;
}

// Features that the agents do not claim: extensions, graphics interop and SVM.

hsa_status_t hsa_system_extension_supported(uint16_t, uint16_t, uint16_t,
                                            bool *Result) {
  return warpwave::sim::answer(Result, false);
}
hsa_status_t hsa_agent_extension_supported(uint16_t, hsa_agent_t, uint16_t,
                                           uint16_t, bool *Result) {
  return warpwave::sim::answer(Result, false);
}
hsa_status_t hsa_ext_image_data_get_info(hsa_agent_t,
                                         const hsa_ext_image_descriptor_t *,
                                         hsa_access_permission_t,
                                         hsa_ext_image_data_info_t *) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_ext_image_create(hsa_agent_t,
                                  const hsa_ext_image_descriptor_t *,
                                  const void *, hsa_access_permission_t,
                                  hsa_ext_image_t *) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_ext_image_create_with_layout(
    hsa_agent_t, const hsa_ext_image_descriptor_t *, const void *,
    hsa_access_permission_t, hsa_ext_image_data_layout_t, size_t, size_t,
    hsa_ext_image_t *) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_ext_image_destroy(hsa_agent_t, hsa_ext_image_t) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_ext_image_import(hsa_agent_t, const void *, size_t, size_t,
                                  hsa_ext_image_t,
                                  const hsa_ext_image_region_t *) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_ext_image_export(hsa_agent_t, hsa_ext_image_t, void *, size_t,
                                  size_t, const hsa_ext_image_region_t *) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_ext_sampler_create(hsa_agent_t,
                                    const hsa_ext_sampler_descriptor_t *,
                                    hsa_ext_sampler_t *) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_ext_sampler_destroy(hsa_agent_t, hsa_ext_sampler_t) {
  return HSA_STATUS_ERROR;
}

hsa_status_t hsa_amd_interop_map_buffer(uint32_t, hsa_agent_t *, int, uint32_t,
                                        size_t *, void **, size_t *,
                                        const void **) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_amd_interop_unmap_buffer(void *) { return HSA_STATUS_ERROR; }
hsa_status_t hsa_amd_image_create(hsa_agent_t,
                                  const hsa_ext_image_descriptor_t *,
                                  const hsa_amd_image_descriptor_t *,
                                  const void *, hsa_access_permission_t,
                                  hsa_ext_image_t *) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_amd_svm_attributes_get(void *, size_t,
                                        hsa_amd_svm_attribute_pair_t *,
                                        size_t) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_amd_svm_attributes_set(void *, size_t,
                                        hsa_amd_svm_attribute_pair_t *,
                                        size_t) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_amd_svm_prefetch_async(void *, size_t, hsa_agent_t, uint32_t,
                                        const hsa_signal_t *, hsa_signal_t) {
  return HSA_STATUS_ERROR;
}
hsa_status_t hsa_system_get_major_extension_table(uint16_t, uint16_t, size_t,
                                                  void *) {
  return HSA_STATUS_ERROR;
}
