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

/// Gives the hipStream_t behind a stream, for calls to ROCm's libraries, and
/// makes the current device HIP's current device too.
cudaError_t warpwaveStreamGetHipStream(cudaStream_t stream, void **hipStream);

#ifdef __cplusplus
}
#endif

#endif // WARPWAVE_EXTENSIONS_H
