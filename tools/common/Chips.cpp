//===- Chips.cpp - Choosing AMD chips -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Chips.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

ArrayRef<StringRef> warpwave::getKnownChips() {
  static constexpr StringRef Names[] = {
#define WARPWAVE_CHIP(name, ...) #name,
#include "warpwave/Target/Chips.def"
  };
  return Names;
}

Expected<std::vector<std::string>> warpwave::parseChips(StringRef List,
                                                        StringRef Origin) {
  SmallVector<StringRef> Names;
  SplitString(List, Names, ",; \t\r\n");
  if (Names.empty())
    return createStringError(Origin + " names no AMD chip");
  for (StringRef Name : Names)
    if (!is_contained(getKnownChips(), Name))
      return createStringError("unknown AMD chip '" + Name + "' in " + Origin +
                               "; the known chips are " +
                               join(getKnownChips(), ", "));
  return std::vector<std::string>(Names.begin(), Names.end());
}

std::vector<std::string> warpwave::getPresentChips() {
  std::vector<std::string> Chips;
  for (unsigned Node = 0;; ++Node) {
    std::string Folder = "/sys/class/kfd/kfd/topology/nodes/" + utostr(Node);
    if (!sys::fs::exists(Folder))
      return Chips;
    // A container may not read the nodes of GPUs that it was not given.
    auto Properties = MemoryBuffer::getFileAsStream(Folder + "/properties");
    if (!Properties)
      continue;
    // The version is decimal, such as 90010 for gfx90a, and 0 for a CPU.
    StringRef Rest =
        (*Properties)->getBuffer().split("gfx_target_version ").second;
    unsigned Version;
    if (!Rest.consumeInteger(10, Version) && Version != 0)
      Chips.push_back(formatv("gfx{0}{1:x-}{2:x-}", Version / 10000,
                              Version / 100 % 100, Version % 100));
  }
}
