//===- Unlisted.h - Entry points that no public header declares -*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// generate.py reads these prototypes; no compiler does.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_API_UNLISTED_H
#define WARPWAVE_RUNTIME_SHIM_API_UNLISTED_H

// What compiled programs call. Where Clang expects an int or nothing, the
// status does no harm.
cudaError_t __warpwaveAddFatBinary(cudaLibrary_t *library, const void *wrapper,
                                   int cudaArch);
cudaError_t __warpwaveUnregisterFatBinary(cudaLibrary_t library);
cudaError_t __warpwaveRegisterFunction(cudaLibrary_t library, const void *stub,
                                       const char *name);
cudaError_t __warpwaveRegisterVar(cudaLibrary_t library, const void *shadow,
                                  const char *name);
cudaError_t __warpwaveRegisterManagedVar(cudaLibrary_t library, void **slot,
                                         void *initial, const char *name,
                                         size_t size);
cudaError_t __warpwavePushCallConfiguration(dim3 grid, dim3 block,
                                            size_t sharedBytes,
                                            cudaStream_t stream);
cudaError_t __warpwavePopCallConfiguration(dim3 *grid, dim3 *block,
                                           size_t *sharedBytes,
                                           cudaStream_t *stream);

// Earlier revisions of the driver API, for binaries that load it by name.
// The symbol of a first revision has no suffix.
CUresult cuCtxCreate_v2(CUcontext *context, unsigned int flags,
                        CUdevice device);
CUresult cuCtxDestroy_v1(CUcontext context);
CUresult cuCtxPopCurrent_v1(CUcontext *context);
CUresult cuCtxPushCurrent_v1(CUcontext context);
CUresult cuDeviceGetUuid_v1(CUuuid *uuid, CUdevice device);
CUresult cuDevicePrimaryCtxRelease_v1(CUdevice device);
CUresult cuDevicePrimaryCtxReset_v1(CUdevice device);
CUresult cuDevicePrimaryCtxSetFlags_v1(CUdevice device, unsigned int flags);
CUresult cuEventDestroy_v1(CUevent event);
CUresult cuEventElapsedTime_v1(float *milliseconds, CUevent start, CUevent end);
CUresult cuGetProcAddress_v1(const char *name, void **function, int version,
                             cuuint64_t flags);
CUresult cuIpcOpenMemHandle_v1(CUdeviceptr *pointer, CUipcMemHandle handle,
                               unsigned int flags);
CUresult cuLinkAddData_v1(CUlinkState state, CUjitInputType type, void *data,
                          size_t size, const char *name, unsigned int count,
                          CUjit_option *options, void **values);
CUresult cuLinkAddFile_v1(CUlinkState state, CUjitInputType type,
                          const char *path, unsigned int count,
                          CUjit_option *options, void **values);
CUresult cuLinkCreate_v1(unsigned int count, CUjit_option *options,
                         void **values, CUlinkState *state);
CUresult cuMemAdvise_v1(CUdeviceptr pointer, size_t size, CUmem_advise advice,
                        CUdevice device);
CUresult cuMemHostRegister_v1(void *pointer, size_t size, unsigned int flags);
CUresult cuMemPrefetchAsync_v1(CUdeviceptr pointer, size_t size,
                               CUdevice device, CUstream stream);
CUresult cuStreamDestroy_v1(CUstream stream);
CUresult cuStreamGetCaptureInfo_v2(CUstream stream,
                                   CUstreamCaptureStatus *status,
                                   cuuint64_t *id, CUgraph *graph,
                                   const CUgraphNode **dependencies,
                                   size_t *count);

#endif // WARPWAVE_RUNTIME_SHIM_API_UNLISTED_H
