//===- Hip.cpp - The HIP runtime, bound at run time -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Hip.h"

#include "core/Error.h"
#include "support/Toolkit.h"

#include <dlfcn.h>

using namespace warpwave;
namespace fs = std::filesystem;

static const char *const LibraryNames[] = {"libamdhip64.so.7",
                                           "libamdhip64.so.6"};

void warpwave::failInHip(const char *Function, int Status) {
  // HIP took its numbers from CUDA, up to this one.
  bool Shared = Status <= cudaErrorGraphExecUpdateFailure;
  fail(Shared ? cudaError_t(Status) : cudaErrorUnknown, "%s returned %d",
       Function, Status);
}

static void *openLibrary(const fs::path &Path) {
  void *Library = dlopen(Path.c_str(), RTLD_LAZY);
  if (!Library)
    failAloud(cudaErrorInsufficientDriver, "%s", dlerror());
  return Library;
}

static void *findLibrary(int Flags) {
  for (const char *Name : LibraryNames)
    if (void *Library = dlopen(Name, RTLD_LAZY | Flags))
      return Library;
  return nullptr;
}

static void *openHip() {
  // Two HIP runtimes cannot share a process.
  if (void *Loaded = findLibrary(RTLD_NOLOAD))
    return Loaded;
  std::error_code Ignored;
  for (const fs::path &Prefix :
       {fs::path(environment("ROCM_PATH")),
        toolkitFolder() / "lib64/warpwave/hip", fs::path("/opt/rocm"),
        userCacheFolder() / "hip"})
    for (const char *Name : LibraryNames)
      if (Prefix.has_parent_path() &&
          fs::exists(Prefix / "lib" / Name, Ignored))
        return openLibrary(Prefix / "lib" / Name);
  if (void *Library = findLibrary(0))
    return Library;
  failAloud(cudaErrorInsufficientDriver,
            "the HIP runtime was not found. Run `warpwave setup`, or set "
            "ROCM_PATH to a ROCm installation");
}

template <class... Parameters>
static void bind(HipFunction<Parameters...> &Function, void *Library) {
  void *Address = dlsym(Library, Function.Name);
  if (!Address)
    failAloud(cudaErrorInsufficientDriver,
              "the HIP runtime lacks %s. Warpwave needs ROCm 6.3 or later",
              Function.Name);
  Function.Unchecked = reinterpret_cast<int (*)(Parameters...)>(Address);
}

void *warpwave::loadHip() {
  // HIP takes the HSA library that is already loaded.
  if (!environment("WARPWAVE_SIM").empty() &&
      !dlopen("libhsa-runtime64.so.1", RTLD_LAZY | RTLD_NOLOAD))
    openLibrary(toolkitFolder() /
                "lib64/warpwave/simulator/libhsa-runtime64.so.1");
  void *Library = openHip();
#define HIP_FUNCTION(Name, ...) bind(Name, Library);
#include "core/Hip.def"
  return Library;
}
