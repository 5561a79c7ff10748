//===- cudaGL.h - OpenGL interoperability in the driver API -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDAGL_H
#define WARPWAVE_CUDAGL_H

#include <GL/gl.h>
#include <cuda.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum CUGLDeviceList_enum {
  CU_GL_DEVICE_LIST_ALL = 1,
  CU_GL_DEVICE_LIST_CURRENT_FRAME = 2,
  CU_GL_DEVICE_LIST_NEXT_FRAME = 3
} CUGLDeviceList;

#define cuGLGetDevices cuGLGetDevices_v2

// These answer as on a device that drives no display, so that programs fall
// back on copies.
CUresult cuGLGetDevices_v2(unsigned int *count, CUdevice *devices,
                           unsigned int room, CUGLDeviceList which);
CUresult cuGraphicsGLRegisterBuffer(CUgraphicsResource *resource, GLuint buffer,
                                    unsigned int flags);
CUresult cuGraphicsGLRegisterImage(CUgraphicsResource *resource, GLuint image,
                                   GLenum target, unsigned int flags);

#ifdef __cplusplus
}
#endif

#endif // WARPWAVE_CUDAGL_H
