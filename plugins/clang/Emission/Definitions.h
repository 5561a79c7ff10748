//===- Definitions.h - The contents of a translation unit -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_EMISSION_DEFINITIONS_H
#define WARPWAVE_PLUGINS_CLANG_EMISSION_DEFINITIONS_H

#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/SetVector.h"

namespace warpwave {

/// The definitions of a translation unit, with templates and their instances.
struct Definitions {
  /// Adds \p D and all that it holds.
  void add(clang::Decl &D);

  llvm::SetVector<clang::FunctionDecl *> Functions;
  /// Variables with static storage.
  llvm::SetVector<clang::VarDecl *> Variables;
  llvm::SetVector<clang::CXXRecordDecl *> Classes;
  llvm::SetVector<clang::CXXRecordDecl *> Closures;
  /// The classes whose vtable is compiled even if nothing uses it.
  llvm::SetVector<clang::CXXRecordDecl *> Vtables;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_EMISSION_DEFINITIONS_H
