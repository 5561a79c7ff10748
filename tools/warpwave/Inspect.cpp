//===- Inspect.cpp - warpwave inspect -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Commands.h"

#include "common/Bundle.h"
#include "llvm/Object/ObjectFile.h"

#include <map>

using namespace llvm;
using namespace warpwave;

/// The part of a file that holds its fat binaries. A program's other data may
/// mention their magic string.
static Expected<StringRef> findFatBinaries(StringRef Bytes) {
  if (identify_magic(Bytes) == file_magic::offload_bundle)
    return Bytes;
  auto File = object::ObjectFile::createObjectFile({Bytes, ""});
  if (!File)
    return File.takeError();
  for (const object::SectionRef &Section : (*File)->sections())
    if (expectedToOptional(Section.getName()) == ".hip_fatbin")
      return Section.getContents();
  return "";
}

Expected<std::vector<CodeObjectInfo>>
warpwave::findCodeObjects(StringRef Bytes) {
  std::vector<BundleEntry> Entries = {{"", Bytes}};
  if (!isCodeObject(Bytes)) {
    Expected<StringRef> Bundles = findFatBinaries(Bytes);
    if (Error Err = Bundles ? readBundles(*Bundles).moveInto(Entries)
                            : Bundles.takeError())
      return Err;
  }
  std::vector<CodeObjectInfo> Objects;
  for (const BundleEntry &Entry : Entries)
    if (Error Err =
            readCodeObject(Entry.CodeObject).moveInto(Objects.emplace_back()))
      return Err;
  return Objects;
}

Error warpwave::inspectFile(Arguments Words) {
  if (Words.size() != 1)
    return createStringError("inspect takes one file");
  StringRef Path = Words.front();
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  auto Objects = findCodeObjects((*File)->getBuffer());
  if (!Objects)
    return createFileError(Path, Objects.takeError());
  if (Objects->empty())
    return createStringError("'" + Path + "' has no linked code for AMD GPUs");

  std::map<std::string, std::vector<KernelInfo>> KernelsByChip;
  for (const CodeObjectInfo &Object : *Objects)
    append_range(KernelsByChip[Object.Chip], Object.Kernels);
  for (const auto &[Chip, Kernels] : KernelsByChip)
    printKernels({Chip, Kernels}, outs());
  return Error::success();
}
