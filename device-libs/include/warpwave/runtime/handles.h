//===- handles.h - Runtime API handles ----------------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_HANDLES_H
#define WARPWAVE_RUNTIME_HANDLES_H

// General

typedef struct cudaAsyncCallbackEntry *cudaAsyncCallbackHandle_t;
typedef unsigned int cudaLogIterator;
typedef struct CUlogsCallbackEntry_st *cudaLogsCallbackHandle;

// Streams

typedef struct CUstream_st *cudaStream_t;

// Events

typedef struct CUevent_st *cudaEvent_t;

// Memory pools

typedef struct CUmemPoolHandle_st *cudaMemPool_t;

// Arrays

typedef const struct cudaArray *cudaArray_const_t;
typedef struct cudaArray *cudaArray_t;
typedef const struct cudaMipmappedArray *cudaMipmappedArray_const_t;
typedef struct cudaMipmappedArray *cudaMipmappedArray_t;

// Textures and surfaces

typedef unsigned long long cudaSurfaceObject_t;
typedef unsigned long long cudaTextureObject_t;

// Modules and libraries

typedef struct CUlib_st *cudaLibrary_t;

// Kernels and launches

typedef struct CUfunc_st *cudaFunction_t;
typedef struct CUkern_st *cudaKernel_t;

// Graphs

typedef unsigned long long cudaGraphConditionalHandle;
typedef struct CUgraphDeviceUpdatableNode_st *cudaGraphDeviceNode_t;
typedef struct CUgraphExec_st *cudaGraphExec_t;
typedef struct CUgraphNode_st *cudaGraphNode_t;
typedef struct CUgraph_st *cudaGraph_t;
typedef struct CUuserObject_st *cudaUserObject_t;

// Interoperability

typedef struct CUexternalMemory_st *cudaExternalMemory_t;
typedef struct CUexternalSemaphore_st *cudaExternalSemaphore_t;
typedef struct cudaGraphicsResource *cudaGraphicsResource_t;

#endif // WARPWAVE_RUNTIME_HANDLES_H
