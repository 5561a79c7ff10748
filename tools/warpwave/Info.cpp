//===- Info.cpp - warpwave info -------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Commands.h"

#include "common/Toolkit.h"
#include "cuda_runtime_api.h"
#include "warpwave/extensions.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace warpwave;

std::optional<std::string> warpwave::findHip() {
  SmallString<128> Cache;
  sys::path::cache_directory(Cache);
  for (const std::string &Prefix :
       {sys::Process::GetEnv("ROCM_PATH").value_or(""),
        inToolkit("lib64/warpwave/hip"), std::string("/opt/rocm"),
        (Cache + "/warpwave/hip").str()}) {
    SmallString<128> Real;
    if (sys::fs::exists(Prefix + "/lib/libamdhip64.so") &&
        !sys::fs::real_path(Prefix, Real))
      return std::string(Real);
  }
  return std::nullopt;
}

/// Calls a function of libcudart, which this tool does not link so that its
/// other commands never load it.
#define CUDA(Name)                                                             \
  reinterpret_cast<decltype(&Name)>(Runtime.getAddressOfSymbol(#Name))

static Error printDevice(sys::DynamicLibrary &Runtime, int Index) {
  cudaDeviceProp Device;
  char Chip[64];
  cudaError_t Status = CUDA(cudaGetDeviceProperties)(&Device, Index);
  if (Status == cudaSuccess)
    Status = CUDA(warpwaveDeviceGetChip)(Index, Chip, sizeof(Chip));
  if (Status != cudaSuccess)
    return createStringError(CUDA(cudaGetErrorString)(Status));
  outs() << formatv("Device {0}: {1} ({2}), {3} multiprocessors, {4} MiB\n",
                    Index, StringRef(Device.name), StringRef(Chip),
                    Device.multiProcessorCount, Device.totalGlobalMem >> 20);
  return Error::success();
}

static Error printDevices() {
  std::string Message;
  auto Runtime = sys::DynamicLibrary::getPermanentLibrary(
      inToolkit("lib64/libcudart.so.13").c_str(), &Message);
  if (!Runtime.isValid())
    return createStringError(Message);
  // When there is none, the runtime prints a hint.
  int Count = 0;
  if (CUDA(cudaGetDeviceCount)(&Count) != cudaSuccess)
    outs() << "Devices:  none\n";
  for (int Index = 0; Index < Count; ++Index)
    if (Error Err = printDevice(Runtime, Index))
      return Err;
  return Error::success();
}

Error warpwave::printInfo(Arguments) {
  bool Patched = sys::fs::exists(inToolkit("lib64/warpwave/clang"));
  outs() << "Warpwave: " WARPWAVE_VERSION " in " << getToolkitFolder() << "\n"
         << "CUDA:     13.0\n"
         << "LLVM:     " LLVM_VERSION_STRING " in " WARPWAVE_LLVM_ROOT
         << (Patched ? ", with Warpwave's Clang patches\n" : "\n")
         << "HIP:      " << findHip().value_or("none; run 'warpwave setup'")
         << "\n";
  outs().flush();
  return printDevices();
}
