//===- extensions.h - Additions to the runtime API ----------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_EXTENSIONS_H
#define WARPWAVE_EXTENSIONS_H

#include <driver_types.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the name of a device's chip, such as "gfx1100", with its NUL.
cudaError_t warpwaveDeviceGetChip(int device, char *name, size_t size);

/// Calls `enqueue` with a hipStream_t, so that it can call ROCm's libraries in
/// the order of `stream`. A capture records that work as one node. `enqueue`
/// returns a hipError_t.
cudaError_t warpwaveStreamSubmitHipWork(cudaStream_t stream,
                                        int (*enqueue)(void *, void *),
                                        void *data);

#ifdef __cplusplus
}
#endif

#endif // WARPWAVE_EXTENSIONS_H
