//===- Toolkit.cpp - Where the toolkit's files are ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Toolkit.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

const std::string &warpwave::getToolkitFolder() {
  static const std::string Folder(sys::path::parent_path(
      sys::path::parent_path(sys::fs::getMainExecutable("", nullptr))));
  return Folder;
}

std::string warpwave::inToolkit(const Twine &File) {
  return (getToolkitFolder() + "/" + File).str();
}

std::string warpwave::getLLVMTool(const Twine &Name) {
  return (WARPWAVE_LLVM_ROOT "/bin/" + Name).str();
}
