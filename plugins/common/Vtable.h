//===- Vtable.h - Override a function of a live object ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang and LLVM do not export their AMDGPU classes, so these cannot be
// subclassed. An object can still get a copy of its vtable, with a slot
// replaced. This follows the Itanium C++ ABI.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_COMMON_VTABLE_H
#define WARPWAVE_PLUGINS_COMMON_VTABLE_H

#include <bit>
#include <cstddef>
#include <vector>

namespace warpwave {

/// Where a virtual function is in the vtable.
template <typename MemberPointer> size_t slotOf(MemberPointer Member) {
  struct VirtualMemberPointer {
    size_t OffsetPlusOne;
    ptrdiff_t ThisAdjustment;
  };
  return std::bit_cast<VirtualMemberPointer>(Member).OffsetPlusOne /
         sizeof(void *);
}

/// A vtable that differs from that of a class in one function.
template <typename Function> class PatchedVtable {
public:
  /// Copies the first `Size` slots of `Model`'s. `Replacement` takes the object
  /// as its first parameter.
  PatchedVtable(const void *Model, size_t Size, size_t Slot,
                Function *Replacement) {
    void **Old = *static_cast<void **const *>(Model);
    Words.assign(Old - Prefix, Old + Size);
    Words[Prefix + Slot] = reinterpret_cast<void *>(Replacement);
    Original = reinterpret_cast<Function *>(Old[Slot]);
  }

  /// `Object` must be of the model's class.
  void install(void *Object) {
    *static_cast<void ***>(Object) = &Words[Prefix];
  }

  Function *Original;

private:
  /// The offset to the top and the type information precede the slots.
  static constexpr size_t Prefix = 2;
  std::vector<void *> Words;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_COMMON_VTABLE_H
