//===- handles.h - Driver API handles -----------------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DRIVER_HANDLES_H
#define WARPWAVE_DRIVER_HANDLES_H

#include <stdint.h>

// General

typedef struct CUasyncCallbackEntry_st *CUasyncCallbackHandle;
typedef struct CUextSemaphore_st *CUexternalSemaphore;
typedef struct CUkern_st *CUkernel;
typedef struct CUlinkState_st *CUlinkState;
typedef unsigned int CUlogIterator;
typedef struct CUlogsCallbackEntry_st *CUlogsCallbackHandle;
typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;
typedef cuuint64_t CUgraphConditionalHandle;

// Devices

typedef int CUdevice_v1;
typedef CUdevice_v1 CUdevice;
typedef unsigned long long CUdeviceptr_v2;
typedef CUdeviceptr_v2 CUdeviceptr;

// Contexts

typedef struct CUgreenCtx_st *CUgreenCtx;

// Streams

typedef struct CUstream_st *CUstream;

// Events

typedef struct CUevent_st *CUevent;

// Memory

typedef struct CUextMemory_st *CUexternalMemory;
typedef unsigned long long CUmemGenericAllocationHandle_v1;
typedef CUmemGenericAllocationHandle_v1 CUmemGenericAllocationHandle;

// Memory pools

typedef struct CUmemPoolHandle_st *CUmemoryPool;

// Arrays

typedef struct CUarray_st *CUarray;
typedef struct CUmipmappedArray_st *CUmipmappedArray;

// Textures and surfaces

typedef struct CUctx_st *CUcontext;
typedef struct CUdevResourceDesc_st *CUdevResourceDesc;
typedef unsigned long long CUsurfObject_v1;
typedef CUsurfObject_v1 CUsurfObject;
typedef struct CUsurfref_st *CUsurfref;
typedef unsigned long long CUtexObject_v1;
typedef CUtexObject_v1 CUtexObject;
typedef struct CUtexref_st *CUtexref;

// Modules and libraries

typedef struct CUlib_st *CUlibrary;
typedef struct CUmod_st *CUmodule;

// Kernels and launches

typedef struct CUfunc_st *CUfunction;

// Graphs

typedef struct CUgraph_st *CUgraph;
typedef struct CUgraphDeviceUpdatableNode_st *CUgraphDeviceNode;
typedef struct CUgraphExec_st *CUgraphExec;
typedef struct CUgraphNode_st *CUgraphNode;
typedef struct CUgraphicsResource_st *CUgraphicsResource;
typedef struct CUuserObject_st *CUuserObject;

#endif // WARPWAVE_DRIVER_HANDLES_H
