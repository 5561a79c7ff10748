//===- cuda_fp6.h - Floats of 6 bits, one to a byte -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_FP6_H
#define WARPWAVE_CUDA_FP6_H

#define __CUDA_FP6_H__

#include "cuda_fp8.h"

typedef __nv_fp8_storage_t __nv_fp6_storage_t;
typedef __nv_fp8x2_storage_t __nv_fp6x2_storage_t;
typedef __nv_fp8x4_storage_t __nv_fp6x4_storage_t;
typedef enum __nv_fp6_interpretation_t {
  __NV_E2M3,
  __NV_E3M2
} __nv_fp6_interpretation_t;

#ifdef __cplusplus

#define __CUDA_FP6_TYPES_EXIST__

namespace __warpwave {

template <class Real>
__WARPWAVE_HOST_DEVICE unsigned encode(Real x, __nv_fp6_interpretation_t format,
                                       cudaRoundMode mode) {
  return format == __NV_E2M3 ? e2m3::encode(x, mode) : e3m2::encode(x, mode);
}
static __WARPWAVE_HOST_DEVICE float decode(unsigned code,
                                           __nv_fp6_interpretation_t format) {
  return format == __NV_E2M3 ? e2m3::decode(code) : e3m2::decode(code);
}

} // namespace __warpwave

__WARPWAVE_TINY_CONVERSIONS(fp6, __nv_fp6_interpretation_t,
                            __nv_fp6_interpretation_t, cudaRoundMode)
__WARPWAVE_TINY_TYPES(__nv_fp6, e2m3, __warpwave::e2m3)
__WARPWAVE_TINY_TYPES(__nv_fp6, e3m2, __warpwave::e3m2)

#endif // __cplusplus

#endif // WARPWAVE_CUDA_FP6_H
