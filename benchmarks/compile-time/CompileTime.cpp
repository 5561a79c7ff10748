//===- CompileTime.cpp - Warpwave's nvcc against others -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Compiles a source to an object for one target: with Warpwave, as a HIP port,
// and with NVIDIA's nvcc if NVIDIA_NVCC names it. The compilers take turns, so
// that the machine's load weighs on all alike. Times are CPU times.
//
//===----------------------------------------------------------------------===//

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include <benchmark/benchmark.h>

using namespace llvm;

using Strings = std::vector<std::string>;

namespace {
struct Cost {
  double Seconds = 0, Megabytes = 0;

  void add(const Cost &Run) {
    Seconds += Run.Seconds;
    Megabytes = std::max(Megabytes, Run.Megabytes);
  }
};
} // namespace

static Cost run(const Strings &Command) {
  std::optional<sys::ProcessStatistics> Usage;
  if (sys::ExecuteAndWait(Command.front(), to_vector_of<StringRef>(Command),
                          std::nullopt, {}, 0, 0, nullptr, nullptr, &Usage))
    reportFatalUsageError("failed: " + Twine(join(Command, " ")));
  return {std::chrono::duration<double>(Usage->TotalTime).count(),
          double(Usage->PeakMemory) / 1000};
}

static Cost compile(Strings Command, const std::string &Source) {
  append_values(Command, "-c", Source, "-o", OUTPUT_DIR "/object.o");
  return run(Command);
}

static Cost compileCuda(const std::string &Nvcc, const std::string &Target,
                        const std::string &Source) {
  return compile({Nvcc, "-arch=" + Target, "--extended-lambda",
                  "-I" SOURCE_DIR "/llvm-lit-tests/Inputs"},
                 SOURCE_DIR "/llvm-lit-tests/conformance/" + Source);
}

static void hipify(const std::string &Folder, const std::string &Name) {
  run({DOWNLOADS_DIR "/hipify/usr/bin/hipify-perl", "-quiet-warnings",
       SOURCE_DIR "/llvm-lit-tests/" + Folder + "/" + Name,
       "-o=" OUTPUT_DIR "/" + Name});
}

/// As in nvcc's default, only the device side is optimized.
static Cost compilePort(const std::string &Source) {
  return compile({LLVM_DIR "/bin/clang++", "-Qunused-arguments",
                  "@" SOURCE_DIR "/benchmarks/kernels/hip/flags.txt",
                  "-Xarch_host", "-O0", "--offload-arch=gfx1100",
                  "-D__AMDGCN_WAVEFRONT_SIZE=32",
                  "--rocm-device-lib-path=" DEVICE_LIBS_DIR,
                  "-isystem" DOWNLOADS_DIR "/hip-headers/usr/include"},
                 OUTPUT_DIR "/" + Source);
}

static void compare(benchmark::State &State, const std::string &Source,
                    bool HasPort) {
  const char *NvidiaNvcc = getenv("NVIDIA_NVCC");
  if (HasPort) {
    hipify("Inputs", "support.h");
    hipify("conformance", Source);
  }
  auto CompileOurs = [&] {
    return compileCuda(WARPWAVE_TOOLKIT_DIR "/bin/nvcc", "gfx1100", Source);
  };
  setenv("XDG_CACHE_HOME", OUTPUT_DIR "/cache", /*overwrite=*/true);
  Cost First, Later, Port, Nvidia;
  while (State.KeepRunning()) {
    (void)sys::fs::remove_directories(OUTPUT_DIR "/cache");
    First.add(CompileOurs());
    Cost Once = CompileOurs();
    Later.add(Once);
    State.SetIterationTime(Once.Seconds);
    if (HasPort)
      Port.add(compilePort(Source));
    if (NvidiaNvcc)
      Nvidia.add(compileCuda(NvidiaNvcc, "sm_86", Source));
  }

  State.counters["first_use"] = First.Seconds / Later.Seconds;
  if (HasPort)
    State.counters["time_vs_hip"] = Later.Seconds / Port.Seconds;
  if (NvidiaNvcc) {
    State.counters["time_vs_nvcc"] = Later.Seconds / Nvidia.Seconds;
    State.counters["memory_vs_nvcc"] =
        std::max(First.Megabytes, Later.Megabytes) / Nvidia.Megabytes;
  }
}
BENCHMARK_CAPTURE(compare, matmul, "core-tiled-matmul.cu", /*HasPort=*/true)
    ->Name("compile/tiled-matmul")
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
// A port would need rocThrust.
BENCHMARK_CAPTURE(compare, thrust, "lib-thrust.cu", /*HasPort=*/false)
    ->Name("compile/thrust")
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

BENCHMARK_MAIN();
