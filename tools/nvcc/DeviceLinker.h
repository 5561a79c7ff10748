//===- DeviceLinker.h - Links device code of several files ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_DEVICELINKER_H
#define WARPWAVE_TOOLS_NVCC_DEVICELINKER_H

#include "DeviceImage.h"

#include "llvm/ADT/StringMap.h"

namespace warpwave::nvcc {

/// Links relocatable device code and PTX into one code object for each chip.
/// All of it is LLVM bitcode, so the link optimizes across files.
class DeviceLinker {
public:
  explicit DeviceLinker(Compilation &C) : C(C) {}

  /// Takes the device code of a file that is not a source, if it has any.
  llvm::Error add(const Input &File);

  /// Whether any code was added that no input has linked already.
  bool hasWork() const;

  llvm::Error makeDeviceImage(ImageForm Form, llvm::StringRef Output);

  /// Makes the object file that gives the host objects their device code.
  llvm::Error makeObject(const std::string &Output);

private:
  /// The device code of one source.
  struct Unit {
    std::string File;
    /// See key::Unit. PTX has none.
    std::string Name;
    unsigned Architecture;
    llvm::StringMap<std::string> BitcodeByChip;
    /// PTX serves every chip.
    std::optional<std::string> Ptx;
  };

  llvm::Error addRelocatable(const Input &File, llvm::MemoryBufferRef Contents);
  llvm::Expected<Strings> chooseChips();
  llvm::Expected<std::string> makeIR(const Unit &From, llvm::StringRef Chip);
  llvm::Expected<Command> prepareLink(llvm::StringRef Chip);

  Compilation &C;
  std::vector<Unit> Units;
  llvm::StringSet<> AlreadyLinked;
};

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_DEVICELINKER_H
