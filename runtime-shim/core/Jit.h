//===- Jit.h - Compiling PTX at run time ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_JIT_H
#define WARPWAVE_RUNTIME_SHIM_CORE_JIT_H

#include "core/Device.h"

namespace warpwave {

/// The options of a load or a link. Those that tune NVIDIA's compiler are
/// ignored.
class JitOptions {
public:
  JitOptions() = default;
  JitOptions(unsigned Count, const CUjit_option *Keys, void **Values);

  /// Fills in the log and the other results that the options ask for.
  void report(bool Succeeded, const std::string &Log, float Milliseconds) const;
  bool wants(CUjit_option Key) const;

private:
  void **valueOf(CUjit_option Key) const;

  std::vector<CUjit_option> Keys;
  void **Values = nullptr;
};

/// Compiles and links PTX into a code object for a device, or finds it in the
/// cache.
std::string compilePtx(const std::vector<std::string> &Inputs,
                       const Device &Gpu, const JitOptions &Options);

/// The contents of a file that the program named.
std::string readImageFile(const char *Path);

struct Linker : Object {
  static constexpr Kind OwnKind = Kind::Linker;

  explicit Linker(const JitOptions &Options);
  void add(CUjitInputType Type, std::string_view Input);
  const std::string &complete();

private:
  JitOptions Options;
  Device &Gpu;
  std::vector<std::string> Texts;
  std::string Linked;
};

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_JIT_H
