//===- SourceCompiler.h - Compiles one source file --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_SOURCECOMPILER_H
#define WARPWAVE_TOOLS_NVCC_SOURCECOMPILER_H

#include "ClangCommands.h"
#include "DeviceImage.h"
#include "MakeRule.h"

namespace warpwave::nvcc {

/// Compiles a CUDA, C or C++ source. Clang runs on a CUDA source once for each
/// chip, and then for the host with the device code to embed.
class SourceCompiler {
public:
  /// \p Clang is needed for a CUDA source only.
  SourceCompiler(Compilation &C, const CudaCommands &Clang, const Input &Source)
      : C(C), Clang(Clang), Source(Source), Rule(C, Source) {}

  llvm::Error preprocess(const std::string &Output);
  /// Reads the headers and makes nothing, for -M.
  llvm::Error scan();
  llvm::Error makePtx(const std::string &Output);
  llvm::Error makeAssembly(const std::string &Output);
  llvm::Error makeDeviceImage(ImageForm Form, const std::string &Output,
                              const Strings &Flags = {});
  llvm::Error makeObject(const std::string &Output);

  /// Writes the Make rule for \p Product, if the user wants one.
  llvm::Error writeRule(llvm::StringRef Product) { return Rule.write(Product); }

private:
  Command forClang(Strings Side, llvm::StringRef Chip,
                   llvm::ArrayRef<std::string> Action,
                   const std::string &Output);
  llvm::Error runOnDevice(llvm::ArrayRef<std::string> Action,
                          const std::string &Output);
  llvm::Error runOnHost(llvm::ArrayRef<std::string> Action,
                        const std::string &Output);
  llvm::Error makeCudaObject(const std::string &Output,
                             const Strings &DeviceFlags, Strings HostFlags);
  std::string getUnitSeed() const;

  Compilation &C;
  const CudaCommands &Clang;
  const Input &Source;
  MakeRule Rule;
};

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_SOURCECOMPILER_H
