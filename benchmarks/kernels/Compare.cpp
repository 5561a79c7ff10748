//===- Compare.cpp - Warpwave's kernels against a HIP port's --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each benchmark is one kernel on one chip, built both ways. Its "ratio" is
// Warpwave's figure over HIP's: time on a GPU, and wave instructions on the
// simulator.
//
//===----------------------------------------------------------------------===//

#include "Programs.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"
#include <benchmark/benchmark.h>

#include <cmath>
#include <map>

using namespace llvm;
using namespace warpwave;

namespace {
struct Group {
  std::string Name;
  /// The programs that Warpwave and HIP build.
  std::string Cuda, Hip;
  std::vector<std::string> Kernels;
};

/// What limits the waves that are resident on a SIMD.
struct Capacity {
  int64_t Waves, Vgprs, VgprGranule;
  /// Shared by four SIMDs.
  int64_t LdsBytes;
};
} // namespace

static Group ported(const std::string &Name, std::vector<std::string> Kernels) {
  return {Name, Name, Name, std::move(Kernels)};
}

static const Group Groups[] = {
    ported("streaming", {"saxpy", "triad", "moveParticles", "rgbaToGray"}),
    ported("stencil", {"jacobi", "firFilter", "transpose"}),
    ported("collective",
           {"treeSum", "dotProduct", "blockScan", "histogram", "bitonicSort"}),
    ported("algebra",
           {"spmvRowPerThread", "spmvRowPerWarp", "gemmTiled", "attention"}),
    ported("integer", {"sha1", "quantisedGemv"}),
    ported("tensor", {"gemmMma"}),
    ported("jagged", {"jaggedSum", "jaggedCount", "jaggedArgmax",
                      "jaggedCombinations", "jaggedGather", "jaggedNearest"}),
    {"builtins", "tensor", "builtins", {"gemmMma"}}};

static Capacity getCapacity(StringRef Chip) {
  if (Chip.starts_with("gfx9"))
    return {8, 512, 8, 64 << 10};
  if (Chip.starts_with("gfx10"))
    return {16, 1024, 16, 128 << 10};
  return {16, 1536, 24, 128 << 10};
}

static int64_t getOccupancy(const Measurement &M, StringRef Chip) {
  Capacity Simd = getCapacity(Chip);
  int64_t ByVgprs = Simd.Vgprs / alignTo(M.Vgprs, Simd.VgprGranule);
  int64_t ByLds =
      M.LdsBytes ? Simd.LdsBytes / M.LdsBytes * M.BlockWaves / 4 : Simd.Waves;
  return std::min({Simd.Waves, ByVgprs, ByLds});
}

static void addCounts(benchmark::State &State, const std::string &Suffix,
                      const Measurement &M, StringRef Chip) {
  State.counters["insts" + Suffix] = M.Instructions;
  State.counters["lines" + Suffix] = M.Transactions;
  State.counters["vgprs" + Suffix] = M.Vgprs;
  State.counters["spill" + Suffix] = M.ScratchBytes;
  State.counters["waves" + Suffix] = getOccupancy(M, Chip);
}

/// The logarithms of the ratios so far, by chip and by group.
static std::map<std::string, std::vector<double>> Logarithms;

static void compare(benchmark::State &State, const Group *G,
                    const std::string &Kernel, const Device &On) {
  static ExitOnError Check("kernel-benchmark: ");
  for ([[maybe_unused]] auto Iteration : State) {
    Measurement Ours = Check(measure(G->Cuda, Kernel, Compiler::Warpwave, On));
    Measurement Hip = Check(measure(G->Hip, Kernel, Compiler::Hip, On));
    State.SetIterationTime(Ours.Microseconds / 1e6);
    if (On.IsSimulated) {
      addCounts(State, "", Ours, On.Chip);
      addCounts(State, "_hip", Hip, On.Chip);
      State.counters["ratio"] = double(Ours.Instructions) / Hip.Instructions;
    } else {
      State.counters["us_hip"] = Hip.Microseconds;
      State.counters["ratio"] = Ours.Microseconds / Hip.Microseconds;
    }
  }
  double Logarithm = std::log(State.counters["ratio"]);
  Logarithms[On.Chip + "/" + G->Name].push_back(Logarithm);
  if (G->Hip == G->Cuda)
    Logarithms[On.Chip].push_back(Logarithm);
}

int main(int Argc, char **Argv) {
  benchmark::Initialize(&Argc, Argv);
  for (const Device &On : findDevices())
    for (const Group &G : Groups)
      for (const std::string &Kernel : G.Kernels)
        benchmark::RegisterBenchmark(
            ("kernels/" + On.Chip + "/" + G.Name + "/" + Kernel).c_str(),
            compare, &G, Kernel, On)
            ->Iterations(1)
            ->UseManualTime()
            ->Unit(benchmark::kMicrosecond);
  benchmark::RunSpecifiedBenchmarks();
  for (const auto &[Name, Values] : Logarithms)
    errs() << formatv("geometric mean of {0}: {1:f2}\n", Name,
                      std::exp(sum_of(Values) / Values.size()));
}
