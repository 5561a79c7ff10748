//===- Environment.cpp - warpwave env -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Environment.h"
#include "Commands.h"

#include "common/Toolkit.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace warpwave;

void Setting::apply() const {
  const char *Old = Prepends ? std::getenv(Name) : nullptr;
  setenv(Name, (Old && *Old ? Value + ":" + Old : Value).c_str(),
         /*overwrite=*/true);
}

std::vector<Setting> warpwave::getToolkitSettings() {
  const std::string &Root = getToolkitFolder();
  return {
      {"PATH", inToolkit("bin"), /*Prepends=*/true},
      {"LD_LIBRARY_PATH", inToolkit("lib64"), /*Prepends=*/true},
      {"LIBRARY_PATH", inToolkit("lib64"), /*Prepends=*/true},
      {"WARPWAVE_HOME", Root},
      // CMake's CUDA language, FindCUDAToolkit and FindCUDA.
      {"CUDACXX", inToolkit("bin/nvcc")},
      {"CUDAToolkit_ROOT", Root},
      {"CUDA_BIN_PATH", Root},
      // Meson and Makefiles.
      {"CUDA_PATH", Root},
      {"CUDA_HOME", Root},
      {"CUDA_ROOT", Root},
  };
}

Error warpwave::printEnvironment(Arguments) {
  for (const Setting &Variable : getToolkitSettings()) {
    outs() << "export " << Variable.Name << "='"
           << join(split(Variable.Value, '\''), "'\\''") << "'";
    if (Variable.Prepends)
      outs() << "\"${" << Variable.Name << ":+:$" << Variable.Name << "}\"";
    outs() << "\n";
  }
  return Error::success();
}
