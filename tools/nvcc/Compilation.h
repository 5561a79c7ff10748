//===- Compilation.h - What all steps of one call share ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_COMPILATION_H
#define WARPWAVE_TOOLS_NVCC_COMPILATION_H

#include "CommandLine.h"
#include "Runner.h"

namespace warpwave::nvcc {

enum class InputKind {
  Cuda,
  C,
  Cxx,
  /// PTX text, or the output of -ptx.
  Ptx,
  /// The output of -cubin or -fatbin.
  DeviceBinary,
  /// An object file or a library.
  Linkable,
};

struct Input {
  std::string Path;
  InputKind Kind;

  llvm::StringRef getStem() const;
};

struct Compilation {
  explicit Compilation(const CommandLine &Options)
      : Options(Options), Steps(Options) {}

  /// The AMD chips to compile for. They are chosen on first use, so that a
  /// call without device code gets no note about them.
  llvm::Expected<llvm::ArrayRef<std::string>> getChips();

  bool isRelocatable() const;
  bool optimizesDeviceCode() const;

  const CommandLine &Options;
  Runner Steps;
  /// As in sm_86.
  unsigned Architecture = 0;

private:
  Strings Chips;
};

/// The input files, in the user's order. Each one exists.
llvm::Expected<std::vector<Input>> findInputs(const CommandLine &Options);

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_COMPILATION_H
