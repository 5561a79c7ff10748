//===- Nvml.cpp - The functions of libnvidia-ml ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Devices come from the driver API, and sensors from amdgpu's files in sysfs.
//
//===----------------------------------------------------------------------===//

#include "support/Toolkit.h"

#pragma GCC visibility push(default)
#include <nvml.h>
#pragma GCC visibility pop

#include <algorithm>
#include <atomic>
#include <cstring>
#include <cuda.h>
#include <fstream>

using namespace warpwave;
namespace fs = std::filesystem;

struct nvmlDevice_st { // NOLINT(readability-identifier-naming)
  CUdevice Ordinal;
  std::string Name, Uuid;
  nvmlPciInfo_t Pci;
  /// Its folders in sysfs. Empty for a simulated device.
  fs::path Files, Sensors;
};

static std::atomic<int> Users;

/// The number at the start of a file. Throws the code of a missing sensor.
static double readNumber(const fs::path &Folder, const char *Name) {
  std::string Word;
  if (Folder.empty() || !(std::ifstream(Folder / Name) >> Word))
    throw NVML_ERROR_NOT_SUPPORTED;
  return strtod(Word.c_str(), nullptr);
}

static int attributeOf(CUdevice Ordinal, CUdevice_attribute Which) {
  int Value = 0;
  cuDeviceGetAttribute(&Value, Which, Ordinal);
  return Value;
}

static void findFiles(nvmlDevice_st &Device) try {
  constexpr unsigned AmdVendor = 0x1002;
  std::string Root = environment("WARPWAVE_SYSFS");
  fs::path Files = fs::path(Root.empty() ? "/sys" : Root) / "bus/pci/devices" /
                   Device.Pci.busIdLegacy;
  if (readNumber(Files, "vendor") != AmdVendor)
    return;
  Device.Files = Files;
  std::error_code Ignored;
  for (const fs::path &Only : fs::directory_iterator(Files / "hwmon", Ignored))
    Device.Sensors = Only;
  Device.Pci.pciDeviceId =
      unsigned(readNumber(Files, "device")) << 16 | AmdVendor;
} catch (nvmlReturn_t) {
}

static nvmlDevice_st describe(CUdevice Ordinal) {
  char Name[256] = "";
  CUuuid Id = {};
  cuDeviceGetName(Name, sizeof Name, Ordinal);
  cuDeviceGetUuid(&Id, Ordinal);
  nvmlDevice_st Device = {Ordinal, Name, "GPU"};
  for (int Index = 0; Index < 16; ++Index) {
    char Digits[4];
    bool StartsGroup = Index % 2 == 0 && Index != 2 && Index <= 10;
    snprintf(Digits, sizeof Digits, "%s%02x", StartsGroup ? "-" : "",
             uint8_t(Id.bytes[Index]));
    Device.Uuid += Digits;
  }
  nvmlPciInfo_t &Pci = Device.Pci;
  Pci.domain = attributeOf(Ordinal, CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID);
  Pci.bus = attributeOf(Ordinal, CU_DEVICE_ATTRIBUTE_PCI_BUS_ID);
  Pci.device = attributeOf(Ordinal, CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID);
  snprintf(Pci.busIdLegacy, sizeof Pci.busIdLegacy, "%04x:%02x:%02x.0",
           Pci.domain, Pci.bus, Pci.device);
  snprintf(Pci.busId, sizeof Pci.busId, "%08X:%02X:%02X.0", Pci.domain, Pci.bus,
           Pci.device);
  findFiles(Device);
  return Device;
}

static std::vector<nvmlDevice_st> &devices() {
  static std::vector<nvmlDevice_st> All = [] {
    int Count = 0;
    cuDeviceGetCount(&Count);
    std::vector<nvmlDevice_st> Found;
    for (int Ordinal = 0; Ordinal < Count; ++Ordinal)
      Found.push_back(describe(Ordinal));
    return Found;
  }();
  return All;
}

/// Stores what `Read` returns, or returns the code that it throws.
template <class T> static nvmlReturn_t answer(T *Result, auto Read) try {
  if (!Users)
    return NVML_ERROR_UNINITIALIZED;
  if (!Result)
    return NVML_ERROR_INVALID_ARGUMENT;
  *Result = Read();
  return NVML_SUCCESS;
} catch (nvmlReturn_t Code) {
  return Code;
}

static void require(bool Condition,
                    nvmlReturn_t Code = NVML_ERROR_INVALID_ARGUMENT) {
  if (!Condition)
    throw Code;
}

static nvmlDevice_st &checked(nvmlDevice_t Device) {
  require(Device >= devices().data() &&
          Device < devices().data() + devices().size());
  return *Device;
}

static nvmlReturn_t answerText(char *Buffer, unsigned Size, auto Read) {
  return answer(Buffer, [&] {
    std::string Text = Read();
    require(Text.size() < Size, NVML_ERROR_INSUFFICIENT_SIZE);
    return *strcpy(Buffer, Text.c_str());
  });
}

static nvmlReturn_t answerSensor(nvmlDevice_t Device, const char *File,
                                 double Divisor, unsigned *Result) {
  return answer(Result, [&] {
    require(File);
    return readNumber(checked(Device).Sensors, File) / Divisor;
  });
}

const char *nvmlErrorString(nvmlReturn_t Code) {
  switch (Code) {
  case NVML_SUCCESS:
    return "Success";
  case NVML_ERROR_UNINITIALIZED:
    return "Uninitialized";
  case NVML_ERROR_INVALID_ARGUMENT:
    return "Invalid Argument";
  case NVML_ERROR_NOT_SUPPORTED:
    return "Not Supported";
  case NVML_ERROR_NOT_FOUND:
    return "Not Found";
  case NVML_ERROR_INSUFFICIENT_SIZE:
    return "Insufficient Size";
  case NVML_ERROR_DRIVER_NOT_LOADED:
    return "Driver Not Loaded";
  default:
    return "Unknown Error";
  }
}

nvmlReturn_t nvmlInit_v2() {
  if (cuInit(0))
    return NVML_ERROR_DRIVER_NOT_LOADED;
  ++Users;
  return NVML_SUCCESS;
}

nvmlReturn_t nvmlInitWithFlags(unsigned) { return nvmlInit_v2(); }

nvmlReturn_t nvmlShutdown() {
  int Left;
  return answer(&Left, [] { return --Users; });
}

// Programs compare these with the first driver that runs CUDA 13.0.
nvmlReturn_t nvmlSystemGetDriverVersion(char *Version, unsigned Size) {
  return answerText(Version, Size, [] { return "580.65.06"; });
}

nvmlReturn_t nvmlSystemGetNVMLVersion(char *Version, unsigned Size) {
  return answerText(Version, Size, [] { return "13.580.65.06"; });
}

nvmlReturn_t nvmlSystemGetCudaDriverVersion(int *Version) {
  return answer(Version, [] { return CUDA_VERSION; });
}

nvmlReturn_t nvmlSystemGetCudaDriverVersion_v2(int *Version) {
  return nvmlSystemGetCudaDriverVersion(Version);
}

nvmlReturn_t nvmlDeviceGetCount_v2(unsigned *Count) {
  return answer(Count, [] { return devices().size(); });
}

nvmlReturn_t nvmlDeviceGetHandleByIndex_v2(unsigned Index,
                                           nvmlDevice_t *Result) {
  return answer(Result, [&] {
    require(Index < devices().size());
    return &devices()[Index];
  });
}

nvmlReturn_t nvmlDeviceGetHandleByPciBusId_v2(const char *BusId,
                                              nvmlDevice_t *Result) {
  return answer(Result, [&] {
    CUdevice Ordinal;
    require(BusId);
    require(!cuDeviceGetByPCIBusId(&Ordinal, BusId), NVML_ERROR_NOT_FOUND);
    return &devices()[Ordinal];
  });
}

nvmlReturn_t nvmlDeviceGetHandleByUUID(const char *Uuid, nvmlDevice_t *Result) {
  return answer(Result, [&] {
    require(Uuid);
    auto Found = std::ranges::find(devices(), Uuid, &nvmlDevice_st::Uuid);
    require(Found != devices().end(), NVML_ERROR_NOT_FOUND);
    return &*Found;
  });
}

nvmlReturn_t nvmlDeviceGetIndex(nvmlDevice_t Device, unsigned *Index) {
  return answer(Index, [&] { return checked(Device).Ordinal; });
}

nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t Device, char *Name, unsigned Size) {
  return answerText(Name, Size, [&] { return checked(Device).Name; });
}

nvmlReturn_t nvmlDeviceGetUUID(nvmlDevice_t Device, char *Uuid, unsigned Size) {
  return answerText(Uuid, Size, [&] { return checked(Device).Uuid; });
}

nvmlReturn_t nvmlDeviceGetPciInfo_v3(nvmlDevice_t Device, nvmlPciInfo_t *Info) {
  return answer(Info, [&] { return checked(Device).Pci; });
}

nvmlReturn_t nvmlDeviceGetCudaComputeCapability(nvmlDevice_t Device, int *Major,
                                                int *Minor) {
  return answer(Major, [&] {
    require(Minor);
    *Minor = attributeOf(checked(Device).Ordinal,
                         CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
    return attributeOf(Device->Ordinal,
                       CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
  });
}

/// Without sysfs, only this process's view of the memory is known.
static nvmlMemory_t memoryInContext(CUdevice Ordinal) {
  CUcontext Own;
  size_t Free, Total;
  require(!cuDevicePrimaryCtxRetain(&Own, Ordinal), NVML_ERROR_UNKNOWN);
  cuCtxPushCurrent(Own);
  CUresult Status = cuMemGetInfo(&Free, &Total);
  cuCtxPopCurrent(nullptr);
  cuDevicePrimaryCtxRelease(Ordinal);
  require(!Status, NVML_ERROR_GPU_IS_LOST);
  return {Total, Free, Total - Free};
}

nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t Device,
                                     nvmlMemory_t *Memory) {
  return answer(Memory, [&]() -> nvmlMemory_t {
    if (checked(Device).Files.empty())
      return memoryInContext(Device->Ordinal);
    uint64_t Total = readNumber(Device->Files, "mem_info_vram_total"),
             Used = readNumber(Device->Files, "mem_info_vram_used");
    return {Total, Total - Used, Used};
  });
}

nvmlReturn_t nvmlDeviceGetUtilizationRates(nvmlDevice_t Device,
                                           nvmlUtilization_t *Rates) {
  return answer(Rates, [&] {
    return nvmlUtilization_t{
        unsigned(readNumber(checked(Device).Files, "gpu_busy_percent")),
        unsigned(readNumber(Device->Files, "mem_busy_percent"))};
  });
}

nvmlReturn_t nvmlDeviceGetTemperature(nvmlDevice_t Device,
                                      nvmlTemperatureSensors_t Sensor,
                                      unsigned *Celsius) {
  return answerSensor(Device,
                      Sensor == NVML_TEMPERATURE_GPU ? "temp1_input" : nullptr,
                      1e3, Celsius);
}

nvmlReturn_t nvmlDeviceGetTemperatureThreshold(
    nvmlDevice_t Device, nvmlTemperatureThresholds_t Which, unsigned *Celsius) {
  return answerSensor(Device,
                      Which == NVML_TEMPERATURE_THRESHOLD_SHUTDOWN
                          ? "temp1_emergency"
                          : "temp1_crit",
                      1e3, Celsius);
}

nvmlReturn_t nvmlDeviceGetFanSpeed(nvmlDevice_t Device, unsigned *Percent) {
  return answerSensor(Device, "pwm1", 2.55, Percent);
}

nvmlReturn_t nvmlDeviceGetPowerUsage(nvmlDevice_t Device,
                                     unsigned *Milliwatts) {
  // A chip has one of the two.
  nvmlReturn_t Status = answerSensor(Device, "power1_average", 1e3, Milliwatts);
  return Status ? answerSensor(Device, "power1_input", 1e3, Milliwatts)
                : Status;
}

nvmlReturn_t nvmlDeviceGetPowerManagementLimit(nvmlDevice_t Device,
                                               unsigned *Milliwatts) {
  return answerSensor(Device, "power1_cap", 1e3, Milliwatts);
}

nvmlReturn_t nvmlDeviceGetEnforcedPowerLimit(nvmlDevice_t Device,
                                             unsigned *Milliwatts) {
  return nvmlDeviceGetPowerManagementLimit(Device, Milliwatts);
}

nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t Device, nvmlClockType_t Clock,
                                    unsigned *Megahertz) {
  if (Clock == NVML_CLOCK_VIDEO)
    return NVML_ERROR_NOT_SUPPORTED;
  return answerSensor(Device,
                      Clock == NVML_CLOCK_MEM ? "freq2_input" : "freq1_input",
                      1e6, Megahertz);
}

nvmlReturn_t nvmlDeviceGetMaxClockInfo(nvmlDevice_t Device,
                                       nvmlClockType_t Clock,
                                       unsigned *Megahertz) {
  return answer(Megahertz, [&] {
    require(Clock < NVML_CLOCK_VIDEO, NVML_ERROR_NOT_SUPPORTED);
    return attributeOf(checked(Device).Ordinal,
                       Clock == NVML_CLOCK_MEM
                           ? CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE
                           : CU_DEVICE_ATTRIBUTE_CLOCK_RATE) /
           1000;
  });
}

nvmlReturn_t nvmlDeviceGetCurrPcieLinkGeneration(nvmlDevice_t Device,
                                                 unsigned *Generation) {
  // The generations run at 2.5, 5, 8, 16, 32 and 64 GT/s.
  return answer(Generation, [&] {
    unsigned Rate = readNumber(checked(Device).Files, "current_link_speed");
    require(Rate, NVML_ERROR_NOT_SUPPORTED);
    return std::bit_width(Rate) - 1;
  });
}

nvmlReturn_t nvmlDeviceGetCurrPcieLinkWidth(nvmlDevice_t Device,
                                            unsigned *Lanes) {
  return answer(Lanes, [&] {
    return readNumber(checked(Device).Files, "current_link_width");
  });
}

// No reason for throttling can be told apart, so none is ever current.
nvmlReturn_t
nvmlDeviceGetSupportedClocksThrottleReasons(nvmlDevice_t Device,
                                            unsigned long long *Reasons) {
  return answer(Reasons, [&] {
    checked(Device);
    return 0;
  });
}

nvmlReturn_t
nvmlDeviceGetCurrentClocksThrottleReasons(nvmlDevice_t Device,
                                          unsigned long long *Reasons) {
  return nvmlDeviceGetSupportedClocksThrottleReasons(Device, Reasons);
}

// Earlier revisions, for binaries that load the library by name.

#undef nvmlInit
#undef nvmlDeviceGetCount
#undef nvmlDeviceGetHandleByIndex
#undef nvmlDeviceGetPciInfo
#pragma GCC visibility push(default)
extern "C" {

nvmlReturn_t nvmlInit() { return nvmlInit_v2(); }

nvmlReturn_t nvmlDeviceGetCount(unsigned *Count) {
  return nvmlDeviceGetCount_v2(Count);
}

nvmlReturn_t nvmlDeviceGetHandleByIndex(unsigned Index, nvmlDevice_t *Result) {
  return nvmlDeviceGetHandleByIndex_v2(Index, Result);
}

/// Its record ends before the long bus id.
nvmlReturn_t nvmlDeviceGetPciInfo(nvmlDevice_t Device, void *Info) {
  return answer(static_cast<char *>(Info), [&] {
    return *static_cast<char *>(
        memcpy(Info, &checked(Device).Pci, offsetof(nvmlPciInfo_t, busId)));
  });
}

} // extern "C"
#pragma GCC visibility pop
