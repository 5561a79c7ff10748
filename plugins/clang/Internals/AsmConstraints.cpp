//===- AsmConstraints.cpp - PTX constraints on AMDGPU ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reaches into stock Clang: AMDGPUTargetInfo is not exported, so it cannot be
// subclassed. The live object gets a copy of its vtable with one slot replaced.
//
//===----------------------------------------------------------------------===//

#include "Internals/AsmConstraints.h"
#include "Internals/Patches.h"
#include "common/Vtable.h"

using namespace clang;

namespace {

struct TargetAccess : TargetInfo {
  using TargetInfo::NoAsmVariants;
  /// Takes the first vtable slot after those of TargetInfo.
  virtual void endOfVtable() = 0;
};

} // namespace

/// Clang itself knows "r" and "n".
static bool validatePtxConstraint(const TargetInfo *, const char *&Name,
                                  TargetInfo::ConstraintInfo &Info) {
  if (!StringRef("hlqfdC").contains(*Name))
    return false;
  Info.setAllowsRegister();
  return true;
}

void warpwave::acceptPtxConstraints(TargetInfo &Target) {
  Target.*(&TargetAccess::NoAsmVariants) = true;
  if (isPatchedClang())
    return addAsmConstraintHandler(validatePtxConstraint);

  static PatchedVtable Vtable(&Target, slotOf(&TargetAccess::endOfVtable),
                              slotOf(&TargetInfo::validateAsmConstraint),
                              validatePtxConstraint);
  Vtable.install(&Target);
}
