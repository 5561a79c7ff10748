//===- cooperative_groups.h - Groups of threads -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_COOPERATIVE_GROUPS_H
#define WARPWAVE_COOPERATIVE_GROUPS_H

#define _COOPERATIVE_GROUPS_H_

#if defined(__cplusplus) && defined(__CUDACC__)
#include "warpwave/detail/groups/basic.h"
#include "warpwave/detail/groups/partition.h"
#include "warpwave/detail/groups/tiles.h"
#endif

#endif // WARPWAVE_COOPERATIVE_GROUPS_H
