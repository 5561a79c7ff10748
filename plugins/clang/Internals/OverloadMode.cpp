//===- OverloadMode.cpp - Device code sees host functions -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reaches into Clang: its mode for offloading the standard library, HIPStdPar,
// lets Sema accept host functions and variables in device code. This turns the
// language option on while Sema runs, and off before code generation, where it
// means other things.
//
// On the host it is on only inside device functions. Elsewhere it would let a
// __host__ __device__ function prefer a device overload of the C library.
//
//===----------------------------------------------------------------------===//

#include "Internals/OverloadMode.h"

using namespace clang;
using namespace warpwave;

OverloadMode::OverloadMode(Dialect &D)
    : D(D), LangOpts(const_cast<LangOptions &>(D.S.getLangOpts())) {
  enter(nullptr);
}

OverloadMode::~OverloadMode() { LangOpts.HIPStdPar = false; }

void OverloadMode::enter(const FunctionDecl *F) {
  LangOpts.HIPStdPar =
      D.Side == Space::Device || (F && isDeviceOnly(spaceOf(*F)));
}

void OverloadMode::followParser() {
  if (D.Side == Space::Host &&
      std::exchange(ParserContext, D.S.CurContext) != D.S.CurContext)
    enter(D.currentFunction());
}

void OverloadMode::beginInstantiation(FunctionDecl &F) {
  if (D.Side == Space::Device)
    return;
  // Being inline does not keep Clang from checking an explicit instantiation as
  // host code. Being a device function does.
  CUDAHostAttr *Hidden = nullptr;
  if (spaceOf(F) == Space::Device &&
      F.getTemplateSpecializationKind() != TSK_ImplicitInstantiation) {
    Hidden = F.getAttr<CUDAHostAttr>();
    F.dropAttr<CUDAHostAttr>();
  }
  Stack.push_back({bool(LangOpts.HIPStdPar), Hidden});
  enter(&F);
}

void OverloadMode::endInstantiation(FunctionDecl &F) {
  if (D.Side == Space::Device)
    return;
  Saved Old = Stack.pop_back_val();
  LangOpts.HIPStdPar = Old.Mode;
  if (Old.HiddenAttribute)
    F.addAttr(Old.HiddenAttribute);
}
