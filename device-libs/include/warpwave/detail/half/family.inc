//===- family.inc - The API of a 16-bit float type ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// half and bfloat16 have the same API, so cuda_fp16.h and cuda_bf16.h both
// include this file. The files below are written in terms of these names:
//
//   Half, Half2, HalfRaw, Half2Raw    the types
//   HalfFormat                        conversions of bit patterns
//   HALF_NAME(__float2, _rn)          __float2half_rn or __float2bfloat16_rn
//
//===----------------------------------------------------------------------===//

#pragma push_macro("Half")
#pragma push_macro("Half2")
#pragma push_macro("HalfRaw")
#pragma push_macro("Half2Raw")
#pragma push_macro("HalfFormat")
#pragma push_macro("HALF_NAME")
#undef Half
#undef Half2
#undef HalfRaw
#undef Half2Raw
#undef HalfFormat
#undef HALF_NAME

#if __WARPWAVE_BFLOAT16
#define Half __nv_bfloat16
#define Half2 __nv_bfloat162
#define HalfRaw __nv_bfloat16_raw
#define Half2Raw __nv_bfloat162_raw
#define HalfFormat __warpwave::bfloat16_format
#define HALF_NAME(prefix, suffix) prefix##bfloat16##suffix
#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define __WARPWAVE_HALF_CONVERSIONS
#endif
#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
#define __WARPWAVE_HALF_OPERATORS
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
#define __WARPWAVE_HALF2_OPERATORS
#endif

#else
#define Half __half
#define Half2 __half2
#define HalfRaw __half_raw
#define Half2Raw __half2_raw
#define HalfFormat __warpwave::half_format
#define HALF_NAME(prefix, suffix) prefix##half##suffix
#ifndef __CUDA_NO_HALF_CONVERSIONS__
#define __WARPWAVE_HALF_CONVERSIONS
#endif
#ifndef __CUDA_NO_HALF_OPERATORS__
#define __WARPWAVE_HALF_OPERATORS
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
#define __WARPWAVE_HALF2_OPERATORS
#endif
#endif

#include "types.inc"

#include "conversions.inc"

#include "arithmetic.inc"

#include "operators.inc"
#ifdef __CUDACC__
#include "device.inc"
#endif

#undef __WARPWAVE_BFLOAT16
#undef __WARPWAVE_HALF_CONVERSIONS
#undef __WARPWAVE_HALF_OPERATORS
#undef __WARPWAVE_HALF2_OPERATORS
#pragma pop_macro("Half")
#pragma pop_macro("Half2")
#pragma pop_macro("HalfRaw")
#pragma pop_macro("Half2Raw")
#pragma pop_macro("HalfFormat")
#pragma pop_macro("HALF_NAME")
