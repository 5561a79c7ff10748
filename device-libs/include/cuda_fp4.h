//===- cuda_fp4.h - Floats of 4 bits ----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_FP4_H
#define WARPWAVE_CUDA_FP4_H

#define __CUDA_FP4_H__

#include "cuda_fp6.h"

typedef __nv_fp8_storage_t __nv_fp4_storage_t;
typedef __nv_fp8_storage_t __nv_fp4x2_storage_t;
typedef __nv_fp8x2_storage_t __nv_fp4x4_storage_t;
typedef enum __nv_fp4_interpretation_t { __NV_E2M1 } __nv_fp4_interpretation_t;

#ifdef __cplusplus

#define __CUDA_FP4_TYPES_EXIST__

namespace __warpwave {

template <class Real>
__WARPWAVE_HOST_DEVICE unsigned encode(Real x, __nv_fp4_interpretation_t,
                                       cudaRoundMode mode) {
  return e2m1::encode(x, mode);
}
static __WARPWAVE_HOST_DEVICE float decode(unsigned code,
                                           __nv_fp4_interpretation_t) {
  return e2m1::decode(code);
}

} // namespace __warpwave

__WARPWAVE_TINY_CONVERSIONS(fp4, __nv_fp4_interpretation_t,
                            __nv_fp4_interpretation_t, cudaRoundMode)
__WARPWAVE_TINY_TYPES(__nv_fp4, e2m1, __warpwave::e2m1)

#endif // __cplusplus

#endif // WARPWAVE_CUDA_FP4_H
