//===- DeviceImage.cpp - Device code for all chosen chips -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeviceImage.h"

#include "common/Bundle.h"
#include "common/CodeObject.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/OffloadBinary.h"

using namespace llvm;
using namespace warpwave;
using namespace warpwave::nvcc;

static bool wantsResourceUsage(const CommandLine &Options) {
  return Options.has(OPT_resource_usage) ||
         any_of(Options.getToolOptions(OPT_Xptxas), [](StringRef Option) {
           return Option == "-v" || Option == "--verbose";
         });
}

static Error printResourceUsage(StringRef CodeObject) {
  Expected<CodeObjectInfo> Info = readCodeObject(CodeObject);
  if (Info && !Info->Kernels.empty())
    printKernels(*Info, errs());
  return Info.takeError();
}

Error nvcc::writeDeviceImage(Compilation &C, ArrayRef<ChipFile> Objects,
                             ImageForm Form, StringRef Output) {
  return C.Steps.write(Output, "device code", [&](raw_ostream &OS) -> Error {
    std::vector<std::unique_ptr<MemoryBuffer>> Buffers;
    std::vector<BundleEntry> Entries;
    for (const ChipFile &Object : Objects) {
      if (Error Err = readFile(Object.Path).moveInto(Buffers.emplace_back()))
        return Err;
      Entries.push_back({Object.Chip, Buffers.back()->getBuffer()});
      if (wantsResourceUsage(C.Options))
        if (Error Err = printResourceUsage(Entries.back().CodeObject))
          return Err;
    }
    if (Form == ImageForm::Cubin && Entries.size() == 1)
      OS << Entries.front().CodeObject;
    else
      writeBundle(Entries, OS);
    return Error::success();
  });
}

SmallString<0>
nvcc::packOffloadBinary(StringRef Bitcode,
                        ArrayRef<std::pair<StringRef, StringRef>> Description) {
  object::OffloadBinary::OffloadingImage Image;
  Image.TheImageKind = object::IMG_Bitcode;
  Image.TheOffloadKind = object::OFK_HIP;
  Image.StringData["triple"] = "amdgcn-amd-amdhsa";
  for (auto [Key, Value] : Description)
    Image.StringData[Key] = Value;
  Image.Image = MemoryBuffer::getMemBufferCopy(Bitcode);
  return object::OffloadBinary::write(Image);
}

Error nvcc::writeRelocatableImage(Compilation &C, ArrayRef<ChipFile> Bitcode,
                                  StringRef Unit, StringRef Output) {
  auto Write = [&](raw_ostream &OS) -> Error {
    std::string Architecture = utostr(C.Architecture);
    for (const ChipFile &File : Bitcode) {
      auto Buffer = readFile(File.Path);
      if (!Buffer)
        return Buffer.takeError();
      OS << packOffloadBinary((*Buffer)->getBuffer(),
                              {{"arch", File.Chip},
                               {key::Unit, Unit},
                               {key::Architecture, Architecture}});
    }
    return Error::success();
  };
  return C.Steps.write(Output, "relocatable device code", Write);
}
