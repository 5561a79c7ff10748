//===- RocmObject.h - Ownership of ROCm's objects ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_ROCMOBJECT_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_ROCMOBJECT_H

#include <memory>

namespace warpwave {

/// Owns one of ROCm's objects, which `Make` gives through its first argument.
template <class Handle> class RocmObject {
public:
  RocmObject() = default;
  template <class Create, class Destroy, class... Given>
  RocmObject(Create &Make, Destroy &Unmake, Given... Arguments) {
    Handle Made;
    Make(&Made, Arguments...);
    Object.reset(Made, [&Unmake](Handle Doomed) { Unmake.status(Doomed); });
  }

  operator Handle() const { return Object.get(); }

private:
  std::shared_ptr<std::remove_pointer_t<Handle>> Object;
};

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_ROCMOBJECT_H
