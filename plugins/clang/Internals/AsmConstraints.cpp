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
#include <algorithm>
#include <bit>
#include <vector>

using namespace clang;

namespace {

struct TargetAccess : TargetInfo {
  using TargetInfo::NoAsmVariants;
  /// Takes the first vtable slot after those of TargetInfo.
  virtual void endOfVtable() = 0;
};

/// A pointer to a virtual member function in the Itanium C++ ABI.
struct VirtualMemberPointer {
  size_t OffsetPlusOne;
  ptrdiff_t ThisAdjustment;
};

} // namespace

template <typename MemberPointer> static size_t slotOf(MemberPointer Member) {
  return std::bit_cast<VirtualMemberPointer>(Member).OffsetPlusOne /
         sizeof(void *);
}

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

  // The offset to the top and the type information precede the slots.
  constexpr size_t Prefix = 2;
  void **&Vtable = *reinterpret_cast<void ***>(&Target);
  static std::vector<void *> Copy(Vtable - Prefix,
                                  Vtable + slotOf(&TargetAccess::endOfVtable));
  Vtable = Copy.data() + Prefix;
  Vtable[slotOf(&TargetInfo::validateAsmConstraint)] =
      reinterpret_cast<void *>(&validatePtxConstraint);
}
