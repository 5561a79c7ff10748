//===- Translation.cpp - How PTX translation scales -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs both lowering steps in `opt` on one kernel of N asm statements, no two
// of them alike. The ratios leave out what a run on one statement costs.
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"
#include <benchmark/benchmark.h>

using namespace llvm;

static void writeKernel(raw_ostream &OS, unsigned Statements) {
  static constexpr StringLiteral Templates[] = {
      "mad.lo.u32 $0, $1, $1, {0};",
      "ld.global.u32 $0, [$2+{0}*4]; xor.b32 $0, $0, $1;",
      "add.cc.u32 $0, $1, {0};",
      "addc.u32 $0, $1, {0};",
      "{{ .reg .pred p; setp.lt.u32 p, $1, {0}; @p st.global.u32 [$2], $1; "
      "mov.b32 $0, $1; }",
      "lop3.b32 $0, $1, {0}, 5, 0xe8;",
      "shfl.sync.bfly.b32 $0, $1, {0} & 31, 31, -1;"};
  OS << "target triple = \"amdgcn-amd-amdhsa\"\n"
        "define amdgpu_kernel void @k(ptr %p, i32 %v0) "
        "\"target-cpu\"=\"gfx1100\" {\n";
  for (unsigned I = 0; I < Statements; ++I)
    OS << formatv(
        "%v{0} = call i32 asm \"{1}\", \"=r,r,l\"(i32 %v{2}, ptr %p)\n", I + 1,
        formatv(Templates[I % std::size(Templates)].data(), I), I);
  OS << "store i32 %v" << Statements << ", ptr %p\nret void\n}\n";
}

namespace {
struct Cost {
  double Seconds, Kilobytes;
};
} // namespace

static Cost translate(unsigned Statements) {
  SmallString<128> Path;
  int Descriptor;
  if (std::error_code Problem =
          sys::fs::createTemporaryFile("ptx", "ll", Descriptor, Path))
    reportFatalUsageError(errorCodeToError(Problem));
  FileRemover Remover(Path);
  {
    raw_fd_ostream OS(Descriptor, /*shouldClose=*/true);
    writeKernel(OS, Statements);
  }
  std::optional<sys::ProcessStatistics> Usage;
  if (sys::ExecuteAndWait(LLVM_OPT,
                          {"opt",
                           "-load-pass-plugin=" WARPWAVE_TOOLKIT_DIR
                           "/lib64/warpwave/WarpwavePasses.so",
                           "-passes=warpwave-first-step,warpwave-second-step",
                           "-disable-output", "-disable-verify", Path},
                          std::nullopt, {}, 0, 0, nullptr, nullptr, &Usage))
    reportFatalUsageError("opt failed");
  return {std::chrono::duration<double>(Usage->TotalTime).count(),
          double(Usage->PeakMemory)};
}

static void translateStatements(benchmark::State &State) {
  while (State.KeepRunning()) {
    Cost Base = translate(1), Small = translate(State.range()),
         Large = translate(10 * State.range());
    State.SetIterationTime(Small.Seconds);
    State.counters["start_up_ms"] = 1000 * Base.Seconds;
    State.counters["time_for_10x"] =
        (Large.Seconds - Base.Seconds) / (Small.Seconds - Base.Seconds);
    State.counters["memory_for_10x"] =
        (Large.Kilobytes - Base.Kilobytes) / (Small.Kilobytes - Base.Kilobytes);
  }
}
BENCHMARK(translateStatements)
    ->Arg(1'000)
    ->Arg(10'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);

BENCHMARK_MAIN();
