//===- driver_types.h - Types of the runtime API ------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DRIVER_TYPES_H
#define WARPWAVE_DRIVER_TYPES_H

#include <warpwave/runtime/attributes.h>
#include <warpwave/runtime/constants.h>
#include <warpwave/runtime/execution_structs.h>

// Programs test this to learn whether the types are there.
#define __DRIVER_TYPES_H__

#endif // WARPWAVE_DRIVER_TYPES_H
