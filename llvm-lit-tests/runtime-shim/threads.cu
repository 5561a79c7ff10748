// Checks that eight threads which allocate, launch, copy and destroy streams
// lose no result and no memory. The argument is the time, in seconds.
// RUN: nvcc -I%support --default-stream per-thread %s -o %t && %run %t 2 | FileCheck %s
#include "support.h"

#include <atomic>
#include <chrono>
#include <thread>

__global__ void add(int *values, int amount) { values[threadIdx.x] += amount; }

static bool runOnce(int amount) {
  // Every other round uses the thread's own stream.
  cudaStream_t stream = nullptr;
  if (amount % 2)
    CHECK(cudaStreamCreateWithFlags(&stream, amount % 4 == 1));
  std::vector<int> values(64, 7);
  int *memory;
  CHECK(cudaMalloc(&memory, 256));
  CHECK(cudaMemcpyAsync(memory, values.data(), 256, cudaMemcpyHostToDevice,
                        stream));
  add<<<1, 64, 0, stream>>>(memory, amount);
  CHECK(cudaMemcpyAsync(values.data(), memory, 256, cudaMemcpyDeviceToHost,
                        stream));
  CHECK(cudaStreamSynchronize(stream));
  if (stream)
    CHECK(cudaStreamDestroy(stream));
  CHECK(cudaFree(memory));
  return values == std::vector<int>(64, 7 + amount);
}

int main(int, char **arguments) {
  runOnce(0);
  auto end = std::chrono::steady_clock::now() +
             std::chrono::seconds(atoi(arguments[1]));
  std::atomic<int> rounds = 0, wrong = 0;
  std::vector<std::thread> threads(8);
  for (std::thread &thread : threads)
    thread = std::thread([&] {
      do
        wrong += !runOnce(++rounds);
      while (std::chrono::steady_clock::now() < end);
    });
  for (std::thread &thread : threads)
    thread.join();
  size_t free, total;
  CHECK(cudaMemGetInfo(&free, &total));
  printf("%d rounds, %d wrong, %zu MiB in use\n", rounds.load(), wrong.load(),
         (total - free) >> 20);
  // CHECK: rounds, 0 wrong, {{[0-9]?[0-9]?[0-9]}} MiB in use
}
