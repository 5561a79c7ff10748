//===- ExecutionSpace.h - Where nvcc lets a function run --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// To nvcc a signature names one function, and execution spaces play no part in
// overload resolution. Clang behaves alike for __host__ __device__ functions,
// so the plugin presents every device function to it as one of those. The
// spaces that the program wrote are kept in the same attributes: a written one
// has a source location, and one that is only there for Clang has none.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_EXECUTIONSPACE_H
#define WARPWAVE_PLUGINS_CLANG_EXECUTIONSPACE_H

#include "clang/AST/DeclCXX.h"

namespace warpwave {

enum class Space {
  /// An implicit or defaulted function, which runs wherever it is needed.
  Inferred,
  Host,
  Device,
  HostDevice,
  Kernel,
};

/// The union of two spaces, neither of which is Space::Kernel.
Space operator|(Space A, Space B);
/// Whether the body of a function in space \p S is compiled for \p Side.
bool runsOn(Space S, Space Side);
inline bool isDeviceOnly(Space S) { return !runsOn(S, Space::Host); }
llvm::StringRef spelling(Space S);

/// What this one declaration says, or Space::Inferred if it says nothing.
Space writtenSpace(const clang::FunctionDecl &F);
/// The space of \p F by nvcc's rules.
Space spaceOf(const clang::FunctionDecl &F);

/// Records that the program wrote \p Side on \p F, at \p Loc.
void addWrittenSpace(clang::FunctionDecl &F, Space Side,
                     clang::SourceLocation Loc);
/// Makes Clang compile \p F for \p Side, and leaves its space as it is.
void makeAvailable(clang::FunctionDecl &F, Space Side);

/// The function whose body holds \p D, if any.
const clang::FunctionDecl *enclosingFunction(const clang::Decl &D);

/// For a lambda that host code may pass to a kernel, returns Space::Device or
/// Space::HostDevice.
std::optional<Space> extendedLambdaSpace(const clang::CXXRecordDecl &Closure);

/// Whether \p V is declared __device__, __constant__, __managed__ or
/// __shared__.
bool hasMemorySpace(const clang::VarDecl &V);
/// Whether \p V is a host constant of which Clang gives the device a copy.
bool isHostConstant(const clang::VarDecl &V);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_EXECUTIONSPACE_H
