//===- api_basics.h - What all host APIs share --------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_API_BASICS_H
#define WARPWAVE_DETAIL_API_BASICS_H

#include <stddef.h>
#ifndef __CUDACC_RTC__
#include <limits.h>
#endif

// A default argument, which C callers must spell out.
#ifdef __cplusplus
#define __WARPWAVE_DEFAULT(value) = value
#else
#define __WARPWAVE_DEFAULT(value)
#endif

// Calling conventions, which only Windows needs.
#define CUDAAPI
#define CUDA_CB
#define CUDARTAPI
#define CUDART_CB

#ifndef CU_UUID_HAS_BEEN_DEFINED
#define CU_UUID_HAS_BEEN_DEFINED
typedef struct CUuuid_st {
  char bytes[16];
} CUuuid;
#endif
typedef struct CUuuid_st cudaUUID_t;

#endif // WARPWAVE_DETAIL_API_BASICS_H
