// Checks NVML against a made-up sysfs, and NVTX against a made-up ROCTx.
// REQUIRES: simulator
// RUN: nvcc %s -lnvidia-ml -Xlinker --export-dynamic -o %t && rm -rf %t.sys
// RUN: env WARPWAVE_SIM=gfx1100 WARPWAVE_SYSFS=%t.sys %t %t.sys | FileCheck %s
#include <nvml.h>
#include <nvtx3/nvToolsExtCudaRt.h>
#include <nvtx3/nvtx3.hpp>

#include <filesystem>
#include <fstream>

extern "C" {
void roctxMarkA(const char *text) { printf("mark %s\n", text); }
int roctxRangePushA(const char *text) { return printf("push %s\n", text); }
int roctxRangePop() { return puts("pop"); }
uint64_t roctxRangeStartA(const char *text) {
  return printf("start %s\n", text);
}
void roctxRangeStop(uint64_t range) { printf("stop %lu\n", range); }
}

int main(int, char **arguments) {
  char bus[32];
  cudaDeviceGetPCIBusId(bus, sizeof bus, 0);
  for (char &letter : bus)
    letter = tolower(letter);
  auto files = std::filesystem::path(arguments[1]) / "bus/pci/devices" / bus;
  create_directories(files / "hwmon/hwmon3");
  for (auto [name, text] : {std::pair{"vendor", "0x1002"},
                            {"device", "0x744c"},
                            {"mem_info_vram_total", "1000"},
                            {"mem_info_vram_used", "300"},
                            {"current_link_speed", "16.0 GT/s PCIe"},
                            {"hwmon/hwmon3/temp1_input", "61000"},
                            {"hwmon/hwmon3/power1_input", "35000000"}})
    std::ofstream(files / name) << text << '\n';

  nvmlDevice_t device, same;
  nvmlMemory_t memory;
  nvmlPciInfo_t pci;
  unsigned celsius, milliwatts, generation;
  char uuid[NVML_DEVICE_UUID_BUFFER_SIZE];
  puts(nvmlErrorString(nvmlDeviceGetCount(&celsius)));
  // CHECK: Uninitialized
  if (nvmlInit() || nvmlDeviceGetHandleByPciBusId(bus, &device) ||
      nvmlDeviceGetUUID(device, uuid, sizeof uuid) ||
      nvmlDeviceGetHandleByUUID(uuid, &same) ||
      nvmlDeviceGetPciInfo(same, &pci) ||
      nvmlDeviceGetMemoryInfo(device, &memory) ||
      nvmlDeviceGetTemperature(device, NVML_TEMPERATURE_GPU, &celsius) ||
      nvmlDeviceGetPowerUsage(device, &milliwatts) ||
      nvmlDeviceGetCurrPcieLinkGeneration(device, &generation))
    return 1;
  printf("%x, %llu free, %u C, %u mW, generation %u\n", pci.pciDeviceId,
         memory.free, celsius, milliwatts, generation);
  // CHECK-NEXT: 744c1002, 700 free, 61 C, 35000 mW, generation 4
  for (nvmlReturn_t code :
       {nvmlDeviceGetFanSpeed(device, &celsius),
        nvmlDeviceGetName(device, uuid, 2),
        nvmlDeviceGetHandleByIndex(1, &same), nvmlShutdown()})
    printf("%s; ", nvmlErrorString(code));
  // CHECK-NEXT: Not Supported; Insufficient Size; Invalid Argument; Success;

  nvtxDomainHandle_t domain = nvtxDomainCreateA("test");
  nvtxEventAttributes_t event = {NVTX_VERSION, NVTX_EVENT_ATTRIB_STRUCT_SIZE};
  event.messageType = NVTX_MESSAGE_TYPE_REGISTERED;
  event.message.registered = nvtxDomainRegisterStringW(domain, L"kept");
  nvtxDomainRangePushEx(domain, &event);
  nvtxMarkW(L"wide");
  nvtxDomainRangeEnd(domain, nvtxRangeStartA("a"));
  nvtxRangePop();
  // CHECK-SAME: push kept
  // CHECK-NEXT: mark wide
  // CHECK-NEXT: start a
  // CHECK-NEXT: stop 8
  // CHECK-NEXT: pop

  nvtx3::scoped_range scope("scope");
  // CHECK-NEXT: push scope
  // CHECK-NEXT: pop
}
