//===- CodeObject.cpp - What an AMD code object says of itself ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CodeObject.h"

#include "llvm/BinaryFormat/MsgPackDocument.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;
using namespace warpwave;

namespace {
/// The vector registers of one SIMD, as a lane of a kernel sees them.
struct RegisterFile {
  unsigned Registers;
  unsigned Granule;
  unsigned MaxWaves;
};
} // namespace

static RegisterFile getRegisterFile(StringRef Chip, unsigned WaveSize) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  Triple AMDGCN("amdgcn-amd-amdhsa");
  std::string Unused;
  std::unique_ptr<MCSubtargetInfo> Subtarget(
      TargetRegistry::lookupTarget(AMDGCN, Unused)
          ->createMCSubtargetInfo(AMDGCN, Chip, ""));
  unsigned Scale = WaveSize == 32 ? 2 : 1;
  if (Subtarget->checkFeatures("+gfx90a-insts"))
    return {512, 8, 8};
  if (Subtarget->checkFeatures("+allocate1_5xvgprs"))
    return {768 * Scale, 12 * Scale, 16};
  if (Subtarget->checkFeatures("+gfx10-3-insts"))
    return {512 * Scale, 8 * Scale, 16};
  if (Subtarget->checkFeatures("+gfx10-insts"))
    return {512 * Scale, 4 * Scale, 20};
  return {256, 4, 10};
}

static std::string getString(msgpack::MapDocNode Map, StringRef Key) {
  return Map[Key].isString() ? Map[Key].getString().str() : "";
}

static unsigned getNumber(msgpack::MapDocNode Map, StringRef Key) {
  msgpack::DocNode Node = Map[Key];
  return !Node.isEmpty() && Node.getKind() == msgpack::Type::UInt
             ? Node.getUInt()
             : 0;
}

static KernelInfo readKernel(msgpack::MapDocNode Map, StringRef Chip) {
  KernelInfo Kernel = {
      .Name = getString(Map, ".name"),
      .WaveSize = getNumber(Map, ".wavefront_size"),
      .Vgprs = getNumber(Map, ".vgpr_count"),
      .Sgprs = getNumber(Map, ".sgpr_count"),
      .LdsBytes = getNumber(Map, ".group_segment_fixed_size"),
      .ScratchBytes = getNumber(Map, ".private_segment_fixed_size"),
      .SpilledRegisters = getNumber(Map, ".vgpr_spill_count") +
                          getNumber(Map, ".sgpr_spill_count"),
  };
  RegisterFile File = getRegisterFile(Chip, Kernel.WaveSize);
  Kernel.WavesPerSimd = std::min<unsigned>(
      File.MaxWaves,
      File.Registers / alignTo(std::max(Kernel.Vgprs, 1u), File.Granule));
  return Kernel;
}

/// The MessagePack document that describes the kernels, or nothing.
static Expected<StringRef> findMetadata(StringRef Bytes) {
  Expected<object::ELF64LEFile> File = object::ELF64LEFile::create(Bytes);
  if (!File)
    return File.takeError();
  auto Sections = File->sections();
  if (!Sections)
    return Sections.takeError();
  StringRef Metadata;
  for (const object::ELF64LE::Shdr &Section : *Sections) {
    if (Section.sh_type != ELF::SHT_NOTE)
      continue;
    Error Err = Error::success();
    for (const object::ELF64LE::Note &Note : File->notes(Section, Err))
      if (Note.getType() == ELF::NT_AMDGPU_METADATA)
        Metadata = Note.getDescAsStringRef(4);
    if (Err)
      return Err;
  }
  return Metadata;
}

bool warpwave::isCodeObject(StringRef Bytes) {
  auto File = expectedToOptional(object::ELF64LEFile::create(Bytes));
  return File && File->getHeader().checkMagic() &&
         File->getHeader().e_machine == ELF::EM_AMDGPU;
}

Expected<CodeObjectInfo> warpwave::readCodeObject(StringRef Bytes) {
  Expected<StringRef> Metadata = findMetadata(Bytes);
  if (!Metadata)
    return Metadata.takeError();
  msgpack::Document Document;
  if (!Document.readFromBlob(*Metadata, /*Multi=*/false) ||
      !Document.getRoot().isMap())
    return createStringError("the code object's metadata is damaged");

  msgpack::MapDocNode Root = Document.getRoot().getMap();
  // Such as amdgcn-amd-amdhsa--gfx90a:xnack-.
  std::string Target = getString(Root, "amdhsa.target");
  CodeObjectInfo Info;
  Info.Chip = StringRef(Target).split("--").second.split(':').first;
  for (msgpack::DocNode &Kernel :
       Root["amdhsa.kernels"].getArray(/*Convert=*/true))
    Info.Kernels.push_back(
        readKernel(Kernel.getMap(/*Convert=*/true), Info.Chip));
  return Info;
}

void warpwave::printKernels(const CodeObjectInfo &Info, raw_ostream &OS) {
  const char *Row = "{0,7} {1,5} {2,7} {3,7} {4,6} {5,10}  {6}\n";
  OS << Info.Chip << ":\n"
     << formatv(Row, "VGPRs", "SGPRs", "LDS", "scratch", "spills", "waves/SIMD",
                "kernel");
  for (const KernelInfo &Kernel : Info.Kernels)
    OS << formatv(Row, Kernel.Vgprs, Kernel.Sgprs, Kernel.LdsBytes,
                  Kernel.ScratchBytes, Kernel.SpilledRegisters,
                  Kernel.WavesPerSimd, demangle(Kernel.Name));
}
