//===- Options.h - NVRTC's options, in nvcc's terms -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_NVRTC_OPTIONS_H
#define WARPWAVE_RUNTIME_SHIM_NVRTC_OPTIONS_H

#include <span>
#include <string>
#include <vector>

namespace warpwave::nvrtc {

struct Settings {
  /// Throws std::invalid_argument on an option that NVRTC does not have.
  explicit Settings(std::span<const char *const> Options);

  std::vector<std::string> Arguments;
  /// Directives that go before the source.
  std::string Prologue;
  /// Whether the architecture is an sm_NN, and not a compute_NN.
  bool WantsMachineCode = false;
  bool DefaultsToDevice = false;
};

std::span<const int> supportedArchitectures();

} // namespace warpwave::nvrtc

#endif // WARPWAVE_RUNTIME_SHIM_NVRTC_OPTIONS_H
