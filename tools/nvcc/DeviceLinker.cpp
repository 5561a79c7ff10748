//===- DeviceLinker.cpp - Links device code of several files --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeviceLinker.h"
#include "ClangCommands.h"
#include "PortablePtx.h"
#include "Targets.h"

#include "common/Bundle.h"
#include "common/Toolkit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Object/OffloadBinary.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace warpwave;
using namespace warpwave::nvcc;

Error DeviceLinker::addRelocatable(const Input &File,
                                   MemoryBufferRef Contents) {
  SmallVector<object::OffloadFile> Binaries;
  if (Error Err = object::extractOffloadBinaries(Contents, Binaries))
    return createFileError(File.Path, std::move(Err));
  if (Binaries.empty() && File.Kind == InputKind::DeviceBinary)
    return createStringError("'" + File.Path +
                             "' cannot be linked: it is not relocatable device "
                             "code of Warpwave's; compile it with -rdc=true");

  for (const object::OffloadFile &Owner : Binaries) {
    const object::OffloadBinary &Binary = *Owner.getBinary();
    AlreadyLinked.insert(Binary.getString(key::LinkedUnit));
    StringRef Name = Binary.getString(key::Unit);
    if (Name.empty())
      continue;
    // A library may be named more than once.
    auto Known = find_if(Units, [&](const Unit &U) { return U.Name == Name; });
    Unit &Into = Known != Units.end()
                     ? *Known
                     : Units.emplace_back(File.Path, Name.str());
    to_integer(Binary.getString(key::Architecture), Into.Architecture);
    Into.BitcodeByChip[Binary.getArch()] = Binary.getImage();
  }
  erase_if(Units, [&](const Unit &U) {
    return !U.Ptx && AlreadyLinked.contains(U.Name);
  });
  return Error::success();
}

Error DeviceLinker::add(const Input &File) {
  // A dry run has not made the objects that it would link.
  if (C.Steps.isDryRun() && !sys::fs::exists(File.Path))
    return Error::success();
  auto Contents = readFile(File.Path);
  if (!Contents)
    return Contents.takeError();
  if (File.Kind != InputKind::Ptx)
    return addRelocatable(File, **Contents);
  StringRef Text = (*Contents)->getBuffer();
  Units.push_back(
      {.File = File.Path,
       .Architecture = findPtxArchitecture(Text).value_or(C.Architecture),
       .Ptx = Text.str()});
  return Error::success();
}

bool DeviceLinker::hasWork() const { return !Units.empty(); }

/// Unless the command line names chips, those that the code was compiled for.
Expected<Strings> DeviceLinker::chooseChips() {
  auto Compiled = find_if(Units, [](const Unit &U) { return !U.Ptx; });
  if (Compiled == Units.end() || namesChips(C.Options)) {
    Expected<ArrayRef<std::string>> Chips = C.getChips();
    if (!Chips)
      return Chips.takeError();
    return Chips->vec();
  }
  Strings Chips;
  for (StringRef Chip : Compiled->BitcodeByChip.keys())
    Chips.emplace_back(Chip);
  sort(Chips);
  return Chips;
}

/// Writes the unit's IR for \p Chip to a temporary file.
Expected<std::string> DeviceLinker::makeIR(const Unit &From, StringRef Chip) {
  if (!From.Ptx && !From.BitcodeByChip.contains(Chip))
    return createStringError("'" + From.File + "' has no device code for " +
                             Chip + "; compile all files for the same chips");
  std::string File =
      C.Steps.makeTemporary(sys::path::stem(From.File) + "." + Chip + ".ir");
  auto Unpack = [&](raw_ostream &OS) -> Error {
    if (!From.Ptx)
      OS << From.BitcodeByChip.at(Chip);
    else if (Error Err = decodePortablePtx(*From.Ptx, Chip, OS))
      return createFileError(From.File, std::move(Err));
    return Error::success();
  };
  if (Error Err = From.Ptx && !isPortablePtx(*From.Ptx)
                      ? C.Steps.run({{{inToolkit("bin/warpwave-opt"), From.File,
                                       "--chip=" + Chip.str(), "--emit=llvm",
                                       "-o", File},
                                      File}})
                      : C.Steps.write(File, "bitcode", Unpack))
    return Err;
  return File;
}

/// Joins the units' IR, and returns the command that compiles the whole.
Expected<Command> DeviceLinker::prepareLink(StringRef Chip) {
  Strings Files;
  unsigned Architecture = 0;
  for (const Unit &Part : Units) {
    if (Error Err = makeIR(Part, Chip).moveInto(Files.emplace_back()))
      return Err;
    Architecture = std::max(Architecture, Part.Architecture);
  }
  std::string Whole = Files.front();
  if (Files.size() > 1) {
    Whole = C.Steps.makeTemporary("dlink." + Chip + ".bc");
    Strings Join = {getLLVMTool("llvm-link"), "-o", Whole};
    append(Join, Files);
    if (Error Err = C.Steps.run({{Join, Whole}}))
      return Err;
  }
  std::string Output = C.Steps.makeTemporary("dlink." + Chip + ".cubin");
  Strings Compile = getDeviceIRCommand(C, Whole, Chip, Architecture);
  append(Compile,
         {"-Xclang", "-mllvm", "-Xclang", "-amdgpu-internalize-symbols",
          "-Wl,--no-undefined", "-o", Output});
  return Command{Compile, Output};
}

Error DeviceLinker::makeDeviceImage(ImageForm Form, StringRef Output) {
  if (!hasWork() && !C.Steps.isDryRun())
    return createStringError("the inputs have no relocatable device code");
  Expected<Strings> Chips = hasWork() ? chooseChips() : Strings();
  if (!Chips)
    return Chips.takeError();
  std::vector<Command> Commands;
  std::vector<ChipFile> Objects;
  for (const std::string &Chip : *Chips) {
    if (Error Err = prepareLink(Chip).moveInto(Commands.emplace_back()))
      return Err;
    Objects.push_back({Chip, Commands.back().Output});
  }
  if (Error Err = C.Steps.run(Commands))
    return Err;
  return writeDeviceImage(C, Objects, Form, Output);
}

/// Each host object refers to a fat binary and to its handle by names of its
/// own. Here all get the same two, so the runtime registers the code once.
static void defineFatBinary(Module &M, StringRef Contents,
                            ArrayRef<StringRef> UnitNames) {
  auto Define = [&](Constant *Value, bool IsConstant, StringRef Prefix) {
    auto *Variable =
        new GlobalVariable(M, Value->getType(), IsConstant,
                           GlobalValue::InternalLinkage, Value, Prefix);
    for (StringRef Name : UnitNames)
      GlobalAlias::create(GlobalValue::ExternalLinkage, Prefix + "_" + Name,
                          Variable)
          ->setVisibility(GlobalValue::HiddenVisibility);
    return Variable;
  };
  LLVMContext &Context = M.getContext();
  Define(Constant::getNullValue(PointerType::getUnqual(Context)),
         /*IsConstant=*/false, "__hip_gpubin_handle");
  GlobalVariable *FatBinary =
      Define(ConstantDataArray::getString(Context, Contents, /*AddNull=*/false),
             /*IsConstant=*/true, "__hip_fatbin");
  FatBinary->setSection(".hip_fatbin");
  FatBinary->setAlignment(Align(BundleAlignment));

  SmallString<0> Record;
  for (StringRef Name : UnitNames)
    Record += packOffloadBinary("", {{key::LinkedUnit, Name}});
  embedBufferInModule(M, {Record, "linked"}, ".llvm.offloading",
                      Align(object::OffloadBinary::getAlignment()));
}

Error DeviceLinker::makeObject(const std::string &Output) {
  std::vector<StringRef> Names;
  for (const Unit &Part : Units)
    if (!Part.Ptx)
      Names.push_back(Part.Name);
  std::string Image = C.Steps.makeTemporary("dlink.fatbin");
  if (hasWork())
    if (Error Err = makeDeviceImage(ImageForm::FatBinary, Image))
      return Err;

  std::string Wrapper = C.Steps.makeTemporary("dlink.bc");
  auto Write = [&](raw_ostream &OS) -> Error {
    LLVMContext Context;
    Module M("dlink", Context);
    if (!Names.empty()) {
      auto Contents = readFile(Image);
      if (!Contents)
        return Contents.takeError();
      defineFatBinary(M, (*Contents)->getBuffer(), Names);
    }
    WriteBitcodeToFile(M, OS);
    return Error::success();
  };
  if (Error Err = C.Steps.write(Wrapper, "the fat binary's symbols", Write))
    return Err;
  return C.Steps.run({{{getLLVMTool("clang"), "-Wno-override-module", "-fPIC",
                        "-c", Wrapper, "-o", Output},
                       Output}});
}
