//===- Disassembler.cpp - Machine code to text, by LLVM -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Decode/Disassembler.h"

#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace warpwave::sim {

static const Target &amdgpuTarget(const Triple &Name) {
  static const Target *Found = [&] {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
    std::string Problem;
    return TargetRegistry::lookupTarget(Name, Problem);
  }();
  return *Found;
}

static std::string features(const Chip &Model, unsigned WaveSize) {
  return formatv("+wavefrontsize{0}{1}", WaveSize,
                 Model.hasHalfRegisters() ? ",+real-true16" : "");
}

struct Disassembler::Parts {
  const Chip &Model;
  unsigned WaveSize;
  Triple Name{"amdgcn-amd-amdhsa"};
  const Target &Amdgpu = amdgpuTarget(Name);
  MCTargetOptions Options{};
  std::unique_ptr<MCRegisterInfo> Registers{Amdgpu.createMCRegInfo(Name)};
  std::unique_ptr<MCAsmInfo> Syntax{
      Amdgpu.createMCAsmInfo(*Registers, Name, Options)};
  std::unique_ptr<MCInstrInfo> Opcodes{Amdgpu.createMCInstrInfo()};
  std::unique_ptr<MCSubtargetInfo> Subtarget{Amdgpu.createMCSubtargetInfo(
      Name, Model.Name, features(Model, WaveSize))};
  MCContext Context{Name, Syntax.get(), Registers.get(), Subtarget.get()};
  std::unique_ptr<MCDisassembler> Decoder{
      Amdgpu.createMCDisassembler(*Subtarget, Context)};
  std::unique_ptr<MCInstPrinter> Printer{
      Amdgpu.createMCInstPrinter(Name, 0, *Syntax, *Opcodes, *Registers)};
};

Disassembler::Disassembler(const Chip &Model, unsigned WaveSize)
    : Mc(new Parts{Model, WaveSize}) {}

Disassembler::~Disassembler() = default;

Disassembler &Disassembler::get(const Chip &Model, unsigned WaveSize) {
  struct Cache {
    std::mutex Mutex;
    std::map<std::pair<const Chip *, unsigned>, Disassembler> Entries;
  };
  auto &Shared = immortal<Cache>();
  std::lock_guard Lock(Shared.Mutex);
  return Shared.Entries.try_emplace({&Model, WaveSize}, Model, WaveSize)
      .first->second;
}

std::optional<Disassembler::Result>
Disassembler::disassemble(ArrayRef<uint8_t> Code) {
  std::lock_guard Lock(Mutex);
  MCInst Inst;
  uint64_t Bytes;
  if (Mc->Decoder->getInstruction(Inst, Bytes, Code, 0, nulls()) !=
      MCDisassembler::Success)
    return std::nullopt;
  std::string Text;
  raw_string_ostream Out(Text);
  Mc->Printer->printInst(&Inst, 0, "", *Mc->Subtarget, Out);
  return Result{StringRef(Text).trim().str(), unsigned(Bytes)};
}

} // namespace warpwave::sim
