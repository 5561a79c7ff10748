// Checks <warpwave/cuda.hpp>, and HIP's work in a capture.
// RUN: nvcc -ptx %S/Inputs/kernel.cu -o %t.ptx
// RUN: nvcc %s -o %t && %run %t %t.ptx | FileCheck %s
#include <warpwave/cuda.hpp>
#include <warpwave/extensions.h>

#include <dlfcn.h>
#include <fstream>
#include <sstream>

using namespace warpwave;

__global__ void add(int *values, long amount) { values[threadIdx.x] += amount; }

static_assert(!std::is_copy_constructible_v<Stream> &&
              !std::is_copy_assignable_v<DeviceBuffer<int>> &&
              std::is_nothrow_move_constructible_v<Graph>);

template <class Work> static void expectError(Work work) try {
  work();
} catch (const Error &error) {
  printf("%s, then %d\n", error.what(), cudaGetLastError());
}

static int setFirstWord(void *hipStream, void *memory) {
  void *hip = dlopen("libamdhip64.so.6", RTLD_NOLOAD | RTLD_LAZY);
  hip = hip ? hip : dlopen("libamdhip64.so.7", RTLD_NOLOAD | RTLD_LAZY);
  return ((int (*)(void *, int, size_t, void *))dlsym(hip, "hipMemsetAsync"))(
      memory, 0, 4, hipStream);
}

int main(int, char **arguments) {
  Stream stream(cudaStreamNonBlocking);
  Event start, stop;
  DeviceBuffer<int> first(std::vector<int>{1, 2}), values = std::move(first);
  Module module((std::stringstream() << std::ifstream(arguments[1]).rdbuf())
                    .str()
                    .c_str());
  ExecutableGraph executable(Graph(stream, [&] {
    check(warpwaveStreamSubmitHipWork(stream, setFirstWord, values.data()));
    launch(add, {1, 2, 0, stream}, values.data(), 'a' - 94);
    launch(module.kernel("scale"), {1, 2, 0, stream}, values.data(), 10);
  }));
  start.record(stream);
  executable.launch(stream);
  executable.launch(stream);
  PinnedBuffer<int> pinned(2);
  pinned.copyFrom(values, stream);
  stop.record(stream);
  stop.synchronize();
  ManagedBuffer<int> managed(values.toVector(stream));
  printf("%d %d %d\n", pinned[0], managed[1],
         stream.isDone() && stop.millisecondsSince(start) >= 0);
  // CHECK: 30 530 1

  expectError([&] { launch(add, {1, 2048}, values.data(), 1); });
  // CHECK-NEXT: launching a kernel failed with cudaErrorInvalidValue: invalid argument, then 0
  expectError(
      [&] { launch(module.kernel("scale"), {1, 2}, values.data(), 1.0); });
  // CHECK-NEXT: matching the arguments with the kernel's parameters failed
  expectError([&] { Graph spoiled(stream, [&] { stream.synchronize(); }); });
  // CHECK-NEXT: cudaErrorStreamCaptureUnsupported
  expectError([] { DeviceBuffer<double> huge(size_t(1) << 62); });
  // CHECK-NEXT: allocating a buffer failed with cudaErrorMemoryAllocation
  stream.synchronize();
}
