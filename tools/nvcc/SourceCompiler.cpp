//===- SourceCompiler.cpp - Compiles one source file ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SourceCompiler.h"
#include "HostTools.h"
#include "LaunchLists.h"
#include "PortablePtx.h"
#include "Prelude.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MD5.h"

using namespace llvm;
using namespace warpwave::nvcc;

/// Relocatable code gives its static kernels and variables global names, which
/// must differ between the units of a program and be equal on both sides.
std::string SourceCompiler::getUnitSeed() const {
  SmallString<128> Seed(Source.Path);
  (void)sys::fs::make_absolute(Seed);
  Seed += quote(getSourceFlags(C)) + quote(C.Options.getHostOptions());
  return utohexstr(MD5Hash(Seed));
}

Command SourceCompiler::forClang(Strings Side, StringRef Chip,
                                 ArrayRef<std::string> Action,
                                 const std::string &Output) {
  Side.push_back("--offload-arch=" + Chip.str());
  if (!is_contained(Action, "-E"))
    if (std::optional<std::string> Prelude = findPrecompiledPrelude(C, Side))
      append(Side, {"-Xclang", "-include-pch", "-Xclang", *Prelude});
  Side.push_back(C.isRelocatable() ? "-cuid=" + getUnitSeed()
                                   : "-fuse-cuid=none");
  append(Side, Action);
  Rule.watch(Side);
  append(Side, {Source.Path, "-o", Output});
  return {Side, Output};
}

/// For an action whose result is the same on every chip.
Error SourceCompiler::runOnDevice(ArrayRef<std::string> Action,
                                  const std::string &Output) {
  Expected<ArrayRef<std::string>> Chips = C.getChips();
  if (!Chips)
    return Chips.takeError();
  return C.Steps.run(forClang(Clang.Device, Chips->front(), Action, Output));
}

Error SourceCompiler::runOnHost(ArrayRef<std::string> Action,
                                const std::string &Output) {
  if (Source.Kind == InputKind::Cuda) {
    Expected<ArrayRef<std::string>> Chips = C.getChips();
    if (!Chips)
      return Chips.takeError();
    return C.Steps.run(forClang(Clang.Host, Chips->front(), Action, Output));
  }
  Strings Arguments = getHostCompileCommand(C, Source);
  append(Arguments, Action);
  Rule.watch(Arguments);
  append(Arguments, {"-o", Output});
  return C.Steps.run({{Arguments, Output}});
}

Error SourceCompiler::preprocess(const std::string &Output) {
  return Source.Kind == InputKind::Cuda ? runOnDevice({"-E"}, Output)
                                        : runOnHost({"-E"}, Output);
}

Error SourceCompiler::scan() {
  if (Source.Kind == InputKind::Cuda)
    if (Error Err = runOnDevice({"-E"}, "/dev/null"))
      return Err;
  return runOnHost({"-E"}, "/dev/null");
}

Error SourceCompiler::makePtx(const std::string &Output) {
  std::string Bitcode = C.Steps.makeTemporary(Source.getStem() + ".bc");
  if (Error Err = runOnDevice(
          {"-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes"}, Bitcode))
    return Err;
  return C.Steps.write(Output, "PTX", [&](raw_ostream &OS) {
    auto Buffer = readFile(Bitcode);
    if (Buffer)
      writePortablePtx((*Buffer)->getBuffer(), C.Architecture, OS);
    return Buffer.takeError();
  });
}

Error SourceCompiler::makeAssembly(const std::string &Output) {
  Expected<ArrayRef<std::string>> Chips = C.getChips();
  if (!Chips)
    return Chips.takeError();
  if (Chips->size() != 1)
    return createStringError("-S takes one chip, not " + join(*Chips, ", "));
  return runOnDevice({"-S"}, Output);
}

Error SourceCompiler::makeDeviceImage(ImageForm Form, const std::string &Output,
                                      const Strings &Flags) {
  Expected<ArrayRef<std::string>> Chips = C.getChips();
  if (!Chips)
    return Chips.takeError();
  bool Relocatable = C.isRelocatable();
  Strings Action = Flags;
  Action.push_back("-c");
  if (Relocatable)
    Action.push_back("-emit-llvm");

  std::vector<ChipFile> Files;
  std::vector<Command> Commands;
  for (const std::string &Chip : *Chips) {
    std::string File = C.Steps.makeTemporary(Source.getStem() + "." + Chip +
                                             (Relocatable ? ".bc" : ".cubin"));
    Files.push_back({Chip, File});
    Commands.push_back(forClang(Clang.Device, Chip, Action, File));
  }
  if (Error Err = C.Steps.run(Commands))
    return Err;
  if (!Relocatable)
    return writeDeviceImage(C, Files, Form, Output);
  // Clang names the unit's symbols by this hash of -cuid.
  std::string Unit = utohexstr(MD5Hash(getUnitSeed()), /*LowerCase=*/true);
  return writeRelocatableImage(C, Files, Unit, Output);
}

Error SourceCompiler::makeCudaObject(const std::string &Output,
                                     const Strings &DeviceFlags,
                                     Strings HostFlags) {
  std::string Image = C.Steps.makeTemporary(Source.getStem() + ".fatbin");
  if (Error Err = makeDeviceImage(ImageForm::FatBinary, Image, DeviceFlags))
    return Err;
  if (C.isRelocatable())
    append(HostFlags, {"-c", "-Xclang", "-fembed-offload-object=" + Image});
  else
    append(HostFlags,
           {"-c", "-Xclang", "-fcuda-include-gpubinary", "-Xclang", Image});
  return runOnHost(HostFlags, Output);
}

Error SourceCompiler::makeObject(const std::string &Output) {
  if (Source.Kind != InputKind::Cuda)
    return runOnHost({"-c"}, Output);

  LaunchLists Launches(C, Source);
  if (Error Err = makeCudaObject(Output, Launches.getDeviceFlags(),
                                 Launches.getHostFlags()))
    return Err;
  return Launches.agree() ? Error::success() : makeCudaObject(Output, {}, {});
}
