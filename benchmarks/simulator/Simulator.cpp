//===- Simulator.cpp - The simulator against the host ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each workload runs as a scalar host loop and on a simulated gfx1100, in one
// process, so that a ratio compares like with like. The simulator reads its
// settings once, so each number of threads gets a process of its own.
//
//===----------------------------------------------------------------------===//

#include "HsaClient.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <ctime>
#include <fstream>
#include <functional>
#include <sys/wait.h>
#include <unistd.h>

namespace {

constexpr unsigned Size = 512, VectorLength = 1 << 22;

struct Workload {
  const char *Kernel;
  Size3 Groups, Threads;
  /// Of each of the three arrays. The result goes to the last.
  unsigned Length;
  void (*OnHost)(const float *A, const float *B, float *C);
};

/// In seconds. Processor time means something on a busy machine too.
struct Times {
  double Elapsed, Processor;
};

struct Measurement {
  Times Host, Simulator;
  double AddedMegabytes;
};

} // namespace

[[gnu::noinline]] static void multiplyOnHost(const float *A, const float *B,
                                             float *C) {
  for (unsigned Row = 0; Row < Size; ++Row)
    for (unsigned Column = 0; Column < Size; ++Column) {
      float Sum = 0;
      for (unsigned K = 0; K < Size; ++K)
        Sum += A[Row * Size + K] * B[K * Size + Column];
      C[Row * Size + Column] = Sum;
    }
}

[[gnu::noinline]] static void addOnHost(const float *A, const float *B,
                                        float *C) {
#pragma clang loop vectorize(disable)
  for (unsigned I = 0; I < VectorLength; ++I)
    C[I] = A[I] + B[I];
}

[[gnu::noinline]] static void mixOnHost(const float *, const float *,
                                        float *C) {
#pragma clang loop vectorize(disable)
  for (unsigned I = 0; I < Size * Size; ++I) {
    unsigned X = I;
    for (unsigned Round = 0; Round < 256; ++Round)
      X = (std::rotl(X, 7) ^ X >> 3) * 0x9e3779b1 + Round;
    C[I] = X >> 8;
  }
}

static Times bestOfThree(const std::function<void()> &Work) {
  Times Best = {1e9, 1e9};
  for (int I = 0; I < 3; ++I) {
    auto Start = std::chrono::steady_clock::now();
    std::clock_t ProcessorStart = std::clock();
    Work();
    std::chrono::duration<double> Elapsed =
        std::chrono::steady_clock::now() - Start;
    Best = {std::min(Best.Elapsed, Elapsed.count()),
            std::min(Best.Processor,
                     double(std::clock() - ProcessorStart) / CLOCKS_PER_SEC)};
  }
  return Best;
}

/// The process's peak, the simulator's own code and tables included.
static double peakMegabytes() {
  std::ifstream Status("/proc/self/status");
  for (std::string Word; Status >> Word && Word != "VmHWM:";)
    continue;
  double Kilobytes;
  Status >> Kilobytes;
  return Kilobytes / 1024;
}

static Measurement measureHere(const Workload &W) {
  Gpu Device;
  check(Device.load(KERNELS));
  float *A = Device.allocate<float>(W.Length),
        *B = Device.allocate<float>(W.Length),
        *C = Device.allocate<float>(W.Length);
  // Small integers keep every sum exact.
  for (unsigned I = 0; I < W.Length; ++I) {
    A[I] = I % 7;
    B[I] = I % 11;
  }
  std::vector<float> Expected(W.Length);
  Times Host = bestOfThree([&] { W.OnHost(A, B, Expected.data()); });
  Times Simulator = bestOfThree([&] {
    Device.run(Device.kernel(W.Kernel), W.Groups, W.Threads, {A, B, C});
  });
  require(std::equal(Expected.begin(), Expected.end(), C));
  return {Host, Simulator,
          peakMegabytes() - 4.0 * W.Length * sizeof(float) / (1 << 20)};
}

static Measurement measure(const Workload &W, const char *Threads) {
  int Pipe[2];
  require(pipe(Pipe) == 0);
  Measurement Result;
  pid_t Child = fork();
  if (Child == 0) {
    setenv("WARPWAVE_SIM", "gfx1100", 1);
    setenv("WARPWAVE_SIM_THREADS", Threads, 1);
    Result = measureHere(W);
    _exit(write(Pipe[1], &Result, sizeof(Result)) != sizeof(Result));
  }
  close(Pipe[1]);
  require(read(Pipe[0], &Result, sizeof(Result)) == sizeof(Result));
  close(Pipe[0]);
  waitpid(Child, nullptr, 0);
  return Result;
}

/// Reports the processor time on one core.
static void compare(benchmark::State &State, Workload W) {
  for ([[maybe_unused]] auto Iteration : State) {
    Measurement One = measure(W, "1"), Two = measure(W, "2");
    State.SetIterationTime(One.Simulator.Processor);
    State.counters["times_host"] = One.Simulator.Processor / One.Host.Processor;
    State.counters["two_core_speedup"] =
        One.Simulator.Elapsed / Two.Simulator.Elapsed;
    State.counters["added_MB"] = Two.AddedMegabytes;
  }
}

int main(int Argc, char **Argv) {
  const Workload Workloads[] = {{"multiplyTiled",
                                 {Size / 16, Size / 16, 1},
                                 {16, 16, 1},
                                 Size * Size,
                                 multiplyOnHost},
                                {"addVectors",
                                 {VectorLength / 256, 1, 1},
                                 {256, 1, 1},
                                 VectorLength,
                                 addOnHost},
                                {"mixBits",
                                 {Size * Size / 256, 1, 1},
                                 {256, 1, 1},
                                 Size * Size,
                                 mixOnHost}};
  benchmark::Initialize(&Argc, Argv);
  for (const Workload &W : Workloads)
    benchmark::RegisterBenchmark((std::string("simulator/") + W.Kernel).c_str(),
                                 compare, W)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
  benchmark::RunSpecifiedBenchmarks();
}
