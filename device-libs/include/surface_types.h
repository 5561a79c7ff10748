//===- surface_types.h - Types of surfaces ------------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SURFACE_TYPES_H
#define WARPWAVE_SURFACE_TYPES_H

#include <driver_types.h>

#endif // WARPWAVE_SURFACE_TYPES_H
