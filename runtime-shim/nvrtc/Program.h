//===- Program.h - One run-time compilation ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_NVRTC_PROGRAM_H
#define WARPWAVE_RUNTIME_SHIM_NVRTC_PROGRAM_H

#include "nvrtc/Options.h"

#include <map>

/// What an nvrtcProgram points at.
struct _nvrtcProgram { // NOLINT(readability-identifier-naming)
  /// Returns whether the source compiles. Throws std::exception if the compiler
  /// cannot be run.
  bool compile(const warpwave::nvrtc::Settings &Chosen);

  std::string Source, Name;
  /// By name.
  std::map<std::string, std::string> Headers;
  /// Each expression, with the name of its symbol once that is known.
  std::map<std::string, std::string> Expressions;

  bool Compiled = false;
  bool HasMachineCode = false;
  std::string Log, Ptx;
  int (*ShouldCancel)(void *, void *) = nullptr;
  void *CancelData = nullptr;
};

#endif // WARPWAVE_RUNTIME_SHIM_NVRTC_PROGRAM_H
