//===- CodeObject.h - An AMDGPU ELF file in memory --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_MACHINE_CODEOBJECT_H
#define WARPWAVE_SIMULATOR_MACHINE_CODEOBJECT_H

#include "Machine/Chip.h"
#include "Machine/PageTable.h"

namespace llvm::object {
class ELFObjectFileBase;
} // namespace llvm::object

namespace warpwave::sim {

class Program;

class CodeObject {
public:
  struct Symbol {
    std::string Name;
    uint64_t Address, Size;
    bool IsConstant;

    bool isKernel() const { return StringRef(Name).ends_with(".kd"); }
  };

  /// Copies `Elf` into device memory and relocates it. `Externals` has the
  /// addresses of symbols that it may use without defining them.
  static llvm::Expected<std::shared_ptr<CodeObject>>
  load(StringRef Elf, const Chip &Model,
       const llvm::StringMap<uint64_t> &Externals);

  /// The loaded object that holds the range, if any.
  static std::shared_ptr<CodeObject> containing(uint64_t Address,
                                                uint64_t Bytes);

  CodeObject(uint64_t FileBytes, const Chip &Model);
  ~CodeObject();

  const Chip &chip() const { return Model; }
  /// The kernels and variables that the host can look up.
  ArrayRef<Symbol> exports() const { return Exports; }

  /// The machine code from `Address` on; empty outside the code.
  ArrayRef<uint8_t> codeAt(uint64_t Address) const;

  /// The code as translated so far for waves of one size.
  Program &program(unsigned WaveSize, bool CollectStatistics);

  /// The symbol that covers `Address`, and the offset into it.
  std::pair<StringRef, uint64_t> symbolAt(uint64_t Address) const;

  /// "file:line:column" for `Address`, then for each call that inlined it.
  /// Empty without line information.
  SmallVector<std::string> sourceLines(uint64_t Address) const;

private:
  llvm::Error parse(StringRef Elf);
  llvm::Error loadSegments();
  llvm::Error readSymbols();
  llvm::Error relocate(const llvm::StringMap<uint64_t> &Externals);

  const Chip &Model;
  /// A copy of the file, which no device may read.
  Pages Contents;
  std::unique_ptr<llvm::object::ELFObjectFileBase> File;
  std::optional<Pages> Image;
  uint64_t CodeBegin = 0, CodeEnd = 0;
  std::vector<Symbol> Exports;

  std::mutex Mutex;
  std::map<unsigned, std::unique_ptr<Program>> Programs;
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_MACHINE_CODEOBJECT_H
