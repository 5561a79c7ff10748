//===- Support.cpp - What the math libraries share ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "math/Support.h"

#include <dlfcn.h>
#include <filesystem>
#include <warpwave/extensions.h>

using namespace warpwave;
namespace fs = std::filesystem;

int warpwave::statusOfFailure(const char *Name, int (*ToStatus)(cudaError_t)) {
  Failure Problem = currentFailure();
  int Status = ToStatus(Problem.Code);
  try {
    throw;
  } catch (const Refusal &Own) {
    Status = Own.Status;
  } catch (...) {
  }
  announceFailure(/*MayThrow=*/true, [&] {
    return Name + (" returned status " + std::to_string(Status)) + ": " +
           Problem.what();
  });
  return Status;
}

void warpwave::check(cudaError_t Code) {
  if (Code) [[unlikely]]
    fail(Code, "%s", cudaGetErrorString(Code));
}

/// The HIP runtime that the shim has chosen. ROCm's libraries must not be
/// loaded before it, or they would bring one of their own.
static void *hip() {
  static void *const Library = [] {
    int Devices;
    if (cudaError_t Code = cudaGetDeviceCount(&Devices))
      fail(cudaErrorInitializationError, "%s", cudaGetErrorString(Code));
    void *Newer = dlopen("libamdhip64.so.7", RTLD_LAZY | RTLD_NOLOAD);
    return Newer ? Newer : dlopen("libamdhip64.so.6", RTLD_LAZY | RTLD_NOLOAD);
  }();
  return Library;
}

/// rocSOLVER reports success even if it has no kernel for the chip.
static void checkLastLaunch() {
  static auto *const LastError =
      reinterpret_cast<cudaError_t (*)()>(dlsym(hip(), "hipGetLastError"));
  cudaError_t Code = LastError();
  if (Code == cudaErrorNoKernelImageForDevice ||
      Code == cudaErrorInvalidDeviceFunction ||
      Code == cudaErrorSharedObjectInitFailed)
    failAloud(cudaErrorNoKernelImageForDevice,
              "this build of ROCm's libraries lacks a kernel for the chip");
}

void warpwave::onStream(cudaStream_t Stream,
                        llvm::function_ref<void(void *)> Enqueue) {
  // An exception must wait until the runtime has ended its capture in HIP.
  struct Call {
    llvm::function_ref<void(void *)> Enqueue;
    std::exception_ptr Thrown;
  } Pending{Enqueue, nullptr};
  auto Run = [](void *HipStream, void *Data) {
    auto &Pending = *static_cast<Call *>(Data);
    try {
      Pending.Enqueue(HipStream);
      checkLastLaunch();
    } catch (...) {
      Pending.Thrown = std::current_exception();
    }
    return 0;
  };
  cudaError_t Code = warpwaveStreamSubmitHipWork(Stream, Run, &Pending);
  if (Pending.Thrown)
    std::rethrow_exception(Pending.Thrown);
  if (Code)
    fail(cudaErrorLaunchFailure, "%s", cudaGetErrorString(Code));
}

int warpwave::versionPart(libraryPropertyType Part, int Major, int Minor,
                          int Patch) {
  require(unsigned(Part) <= PATCH_LEVEL, "there is no such property");
  return Part == MAJOR_VERSION ? Major : Part == MINOR_VERSION ? Minor : Patch;
}

DeviceBuffer::~DeviceBuffer() {
  if (Data)
    cudaFree(Data);
}

void *DeviceBuffer::reserve(size_t Bytes) {
  if (Bytes > Size) {
    Size = 0;
    check(cudaFree(std::exchange(Data, nullptr)));
    check(cudaMalloc(&Data, Bytes));
    Size = Bytes;
  }
  return Data;
}

void RocmLibrary::load() {
  if (Loaded)
    return;
  // A library beside HIP is of the same release.
  char BesideHip[PATH_MAX];
  dlinfo(hip(), RTLD_DI_ORIGIN, BesideHip);
  for (const fs::path &Folder : {fs::path(BesideHip), fs::path()})
    for (const char *Soname : Sonames) {
      if (!Folder.empty() && !fs::exists(Folder / Soname))
        continue;
      if ((Loaded = dlopen((Folder / Soname).c_str(), RTLD_LAZY)))
        return;
      if (!Folder.empty())
        failAloud(cudaErrorInitializationError, "%s", dlerror());
    }
  failAloud(cudaErrorInitializationError,
            "%s was not found. Install ROCm's package `%s` (on Debian, "
            "`lib%s-dev`), and set ROCM_PATH if ROCm is not in /opt/rocm",
            Sonames.back(), Name, Name);
}

void *RocmLibrary::find(const char *Function) {
  load();
  void *Address = dlsym(Loaded, Function);
  if (!Address)
    failAloud(cudaErrorNotSupported, "this release of %s lacks %s", Name,
              Function);
  return Address;
}
