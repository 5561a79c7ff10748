//===- Overhead.cpp - What the shim adds to a call ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Times a launch and an asynchronous copy through libcudart, and the bare HIP
// call that each ends in. HIP's own time varies by far more than the
// difference, so the HIP functions are replaced, for both, by ones that return
// at once.
//
//===----------------------------------------------------------------------===//

#include <benchmark/benchmark.h>
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <sys/mman.h>

#include <cstdlib>
#include <cstring>

static void check(bool Failed) {
  if (Failed)
    abort();
}

/// Makes one of HIP's functions return hipSuccess, and gives its address.
static void *silence(const char *Name) {
  void *Hip = dlopen("libamdhip64.so.6", RTLD_NOLOAD | RTLD_LAZY);
  void *Function = dlsym(
      Hip ? Hip : dlopen("libamdhip64.so.7", RTLD_NOLOAD | RTLD_LAZY), Name);
  char *Page =
      static_cast<char *>(Function) - reinterpret_cast<size_t>(Function) % 4096;
  check(mprotect(Page, 8192, PROT_READ | PROT_WRITE | PROT_EXEC));
  static const unsigned char ReturnZero[] = {0x31, 0xc0, 0xc3}; // x86-64
  return memcpy(Function, ReturnZero, sizeof ReturnZero);
}

int main(int Count, char **Arguments) {
  setenv("WARPWAVE_SIM", "gfx1100", /*overwrite=*/0);
  setenv("WARPWAVE_ERRORS", "print", /*overwrite=*/0);
  benchmark::Initialize(&Count, Arguments);
  cudaLibrary_t Library;
  cudaKernel_t Kernel;
  cudaStream_t Stream;
  char *Memory;
  void *Values[] = {static_cast<void *>(&Memory)};
  check(cudaLibraryLoadData(&Library,
                            ".version 7.0\n.target sm_80\n.address_size "
                            "64\n.visible .entry k(.param .u64 p) { ret; }",
                            nullptr, nullptr, 0, nullptr, nullptr, 0) ||
        cudaLibraryGetKernel(&Kernel, Library, "k") ||
        cudaStreamCreate(&Stream) ||
        cudaMalloc(reinterpret_cast<void **>(&Memory), 128));
  auto *Launch = reinterpret_cast<int (*)(void *, int, int, int, int, int, int,
                                          int, void *, void **, void **)>(
      silence("hipModuleLaunchKernel"));
  auto *Copy = reinterpret_cast<int (*)(void *, void *, size_t, int, void *)>(
      silence("hipMemcpyAsync"));

  auto Add = [](const char *Name, auto Call) {
    benchmark::RegisterBenchmark(Name, [=](benchmark::State &State) {
      for ([[maybe_unused]] auto Round : State)
        check(Call());
    });
  };
  Add("Launch/HIP", [&] {
    return Launch(Kernel, 1, 1, 1, 32, 1, 1, 0, Stream, Values, nullptr);
  });
  Add("Launch/Warpwave",
      [&] { return cudaLaunchKernel(Kernel, 1, 32, Values, 0, Stream); });
  Add("Copy/HIP",
      [&] { return Copy(Memory, Memory + 64, 64, cudaMemcpyDefault, Stream); });
  Add("Copy/Warpwave", [&] {
    return cudaMemcpyAsync(Memory, Memory + 64, 64, cudaMemcpyDeviceToDevice,
                           Stream);
  });
  benchmark::RunSpecifiedBenchmarks();
}
