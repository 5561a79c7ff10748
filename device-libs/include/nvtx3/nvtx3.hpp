//===- nvtx3.hpp - NVTX for C++ ---------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The C++ interface is open source and comes with CCCL, in a place that depends
// on the version. It works on top of nvToolsExt.h.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_NVTX3_NVTX3_HPP
#define WARPWAVE_NVTX3_NVTX3_HPP

#if __has_include("../cccl/cub/detail/nvtx3.hpp")
#include "../cccl/cub/detail/nvtx3.hpp"
#else
#include <cuda/__nvtx/nvtx3.h>
#endif

#endif // WARPWAVE_NVTX3_NVTX3_HPP
