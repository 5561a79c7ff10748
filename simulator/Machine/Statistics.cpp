//===- Statistics.cpp - Counts for WARPWAVE_SIM_STATS ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Statistics.h"

#include "Machine/Launch.h"
#include "Machine/Settings.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"

#include <numeric>

using namespace llvm;

namespace warpwave::sim {

InstructionClass classify(StringRef Mnemonic) {
  using enum InstructionClass;
  static constexpr std::pair<StringLiteral, InstructionClass> Prefixes[] = {
      {"v_wmma", Matrix},       {"v_mfma", Matrix},
      {"v_", VectorAlu},        {"ds_", Lds},
      {"s_load", ScalarMemory}, {"s_buffer", ScalarMemory},
      {"s_wait", Wait},         {"s_delay", Wait},
      {"s_nop", Wait},          {"s_clause", Wait},
      {"s_sleep", Wait},        {"s_branch", Control},
      {"s_cbranch", Control},   {"s_call", Control},
      {"s_setpc", Control},     {"s_swappc", Control},
      {"s_barrier", Control},   {"s_endpgm", Control},
      {"s_sendmsg", Control},   {"s_", ScalarAlu}};
  for (auto [Prefix, Class] : Prefixes)
    if (Mnemonic.starts_with(Prefix))
      return Class;
  return VectorMemory;
}

Statistics &Statistics::operator+=(const Statistics &Other) {
  for (auto [Sum, Count] : zip(Instructions, Other.Instructions))
    Sum += Count;
  Waves += Other.Waves;
  ActiveLanes += Other.ActiveLanes;
  MemoryTransactions += Other.MemoryTransactions;
  ScratchInstructions += Other.ScratchInstructions;
  return *this;
}

void Statistics::append(StringRef File, const Launch &L) const {
  static constexpr StringLiteral ClassNames[NumInstructionClasses] = {
      "scalar_alu", "scalar_memory", "control", "wait",
      "vector_alu", "matrix",        "lds",     "vector_memory"};
  std::string Line;
  raw_string_ostream Text(Line);
  json::OStream J(Text);
  J.object([&] {
    J.attribute("kernel", json::fixUTF8(L.kernelName()));
    J.attribute("chip", L.Gpu->Model.Name);
    J.attribute("workgroups", json::Array(L.NumGroups));
    J.attribute("workgroup_size", json::Array(L.GroupSize));
    J.attribute("wave_size", L.WaveSize);
    J.attribute("waves", Waves);
    J.attribute("wave_instructions",
                std::reduce(Instructions.begin(), Instructions.end()));
    J.attributeObject("classes", [&] {
      for (auto [Name, Count] : zip(ClassNames, Instructions))
        J.attribute(Name, Count);
    });
    J.attribute("active_lanes", ActiveLanes);
    J.attribute("memory_transactions", MemoryTransactions);
    J.attribute("scratch_instructions", ScratchInstructions);
    J.attribute("vgprs", L.NumVectorRegisters);
    J.attribute("lds_bytes", L.LdsBytes);
    J.attribute("scratch_bytes", L.ScratchBytes);
  });
  Line += '\n';

  std::error_code Problem;
  raw_fd_ostream Out(File, Problem, sys::fs::OF_Append);
  if (!Problem) {
    Out.SetUnbuffered();
    Out << Line;
    Problem = Out.error();
    Out.clear_error();
  }
  static std::atomic_flag Reported;
  if (Problem && !Reported.test_and_set())
    printError("cannot write WARPWAVE_SIM_STATS to '" + File +
               "': " + Problem.message());
}

} // namespace warpwave::sim
