//===- Loader.cpp - libcudart's way to libcuda ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cudart/Loader.h"

#include "ErrorTexts.inc"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

using namespace warpwave;

extern "C" cudaError_t __warpwaveAddFatBinary(cudaLibrary_t *Library,
                                              const void *Wrapper,
                                              int CudaArch);

/// The toolkit that compiled the program. It may be gone.
static const char *CompiledBy;
static void *Driver;

/// Opens a library if it is Warpwave's libcuda, and not NVIDIA's.
static void *openDriver(const char *Path, int Flags = 0) {
  void *Library = dlopen(Path, RTLD_LAZY | Flags);
  if (!Library || dlsym(Library, "__warpwave_cudaMalloc"))
    return Library;
  dlclose(Library);
  return nullptr;
}

static void *openDriverIn(const char *Toolkit) {
  if (!Toolkit || !*Toolkit)
    return nullptr;
  char Path[PATH_MAX];
  snprintf(Path, sizeof Path, "%s/lib64/libcuda.so.1", Toolkit);
  return openDriver(Path);
}

static void findDriver() {
  if ((Driver = openDriver("libcuda.so.1", RTLD_NOLOAD)) ||
      (Driver = openDriverIn(getenv("WARPWAVE_HOME"))) ||
      (Driver = openDriver("libcuda.so.1")) ||
      (Driver = openDriverIn(CompiledBy)) ||
      (Driver = openDriverIn(WARPWAVE_TOOLKIT_DIR)) ||
      (Driver = openDriverIn(WARPWAVE_INSTALL_PREFIX)))
    return;
  fputs("warpwave: Warpwave's libcuda.so.1 was not found. Set WARPWAVE_HOME to "
        "the toolkit's folder, or start the program with `warpwave run`\n",
        stderr);
}

void *warpwave::findInDriver(const char *Name) {
  static pthread_once_t Once = PTHREAD_ONCE_INIT;
  pthread_once(&Once, findDriver);
  return Driver ? dlsym(Driver, Name) : nullptr;
}

extern "C" void **__warpwaveRegisterFatBinary(const void *Wrapper, int CudaArch,
                                              const char *Toolkit) {
  CompiledBy = Toolkit;
  cudaLibrary_t Library = nullptr;
  __warpwaveAddFatBinary(&Library, Wrapper, CudaArch);
  return reinterpret_cast<void **>(Library);
}

// These work even where libcuda is missing.

static const char *orUnrecognized(const char *Text) {
  return Text ? Text : "unrecognized error code";
}

const char *cudaGetErrorName(cudaError_t Code) {
  return orUnrecognized(runtimeErrorText(Code).Name);
}

const char *cudaGetErrorString(cudaError_t Code) {
  return orUnrecognized(runtimeErrorText(Code).Message);
}

cudaChannelFormatDesc cudaCreateChannelDesc(int X, int Y, int Z, int W,
                                            cudaChannelFormatKind Kind) {
  return {X, Y, Z, W, Kind};
}
