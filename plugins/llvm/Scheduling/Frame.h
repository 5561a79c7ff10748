//===- Frame.h - What a lane keeps while it waits ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_______TMP_APPS_PROTO_SCHEDULING_FRAME_H
#define WARPWAVE_______TMP_APPS_PROTO_SCHEDULING_FRAME_H

#ifndef WARPWAVE_PLUGINS_LLVM_SCHEDULING_FRAME_H
#define WARPWAVE_PLUGINS_LLVM_SCHEDULING_FRAME_H

#include "llvm/IR/Instructions.h"

namespace warpwave {

/// A lane that leaves `From` for the dispatcher comes back at `To`, an empty
/// block that only the dispatcher will lead to.
struct Resumption {
  unsigned State;
  llvm::BasicBlock *From, *To;
};

/// Saves those of `Slots` that are live at each resumption in a frame, and
/// restores them there. Returns the frame's slots.
llvm::SmallVector<llvm::AllocaInst *>
buildFrame(llvm::ArrayRef<llvm::AllocaInst *> Slots,
           llvm::ArrayRef<Resumption> Resumptions);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_SCHEDULING_FRAME_H

#endif // WARPWAVE_______TMP_APPS_PROTO_SCHEDULING_FRAME_H
