//===- cuda_stdint.h - Integers of fixed width ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_STDINT_H
#define WARPWAVE_CUDA_STDINT_H

#ifndef __CUDACC_RTC__
#include <stdint.h>
#endif

#endif // WARPWAVE_CUDA_STDINT_H
