//===- texture_types.h - Types of textures ------------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TEXTURE_TYPES_H
#define WARPWAVE_TEXTURE_TYPES_H

#include <driver_types.h>

#endif // WARPWAVE_TEXTURE_TYPES_H
