//===- texture_functions.h - Texture and surface access ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each function has two forms: `T f<T>(object, ...)` and `f(T *, object, ...)`.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_TEXTURE_FUNCTIONS_H
#define WARPWAVE_DETAIL_TEXTURE_FUNCTIONS_H

#include "../../driver_types.h"
#include "config.h"
#include "texture_library.h"

namespace __warpwave {

template <class T> __WARPWAVE_DEVICE void setChannel(T &to, unsigned bits) {
  to = T(bits);
}
__WARPWAVE_DEVICE void setChannel(float &to, unsigned bits) {
  to = bit_cast<float>(bits);
}

template <class T>
__WARPWAVE_DEVICE auto setChannels(T &to, Texel texel, int)
    -> decltype(void(to.x)) {
  decltype(to.x) channels[sizeof(T) / sizeof(to.x)];
  for (unsigned i = 0; i < sizeof(T) / sizeof(to.x); i++)
    setChannel(channels[i], texel[i]);
  to = bit_cast<T>(channels);
}

template <class T>
__WARPWAVE_DEVICE void setChannels(T &to, Texel texel, long) {
  setChannel(to, texel[0]);
}

template <class T> __WARPWAVE_DEVICE T convert(Texel texel) {
  T result;
  setChannels(result, texel, 0);
  return result;
}

__WARPWAVE_DEVICE Texel sample(cudaTextureObject_t texture, Geometry geometry,
                               float x, float y, float z, int layer,
                               float level = 0) {
  return __warpwave_tex(texture, geometry, x, y, z, layer, level, 0, 0, 0);
}

__WARPWAVE_DEVICE Texel sample(cudaTextureObject_t texture, Geometry geometry,
                               float x, float y, float z, int layer, float4 dx,
                               float4 dy) {
  return sample(texture, geometry, x, y, z, layer,
                __warpwave_tex_lod(texture, geometry, x, y, z, dx.x, dx.y, dx.z,
                                   dy.x, dy.y, dy.z));
}

__WARPWAVE_DEVICE float4 widen(float value) { return {value, 0, 0, 0}; }
__WARPWAVE_DEVICE float4 widen(float2 value) {
  return {value.x, value.y, 0, 0};
}

template <class T>
__WARPWAVE_DEVICE T readSurface(cudaSurfaceObject_t surface, int x, int y,
                                int z, int mode) {
  void *address = __warpwave_surface_address(surface, x, y, z, sizeof(T), mode);
  return address ? *static_cast<T *>(address) : T();
}

template <class T>
__WARPWAVE_DEVICE void writeSurface(T value, cudaSurfaceObject_t surface, int x,
                                    int y, int z, int mode) {
  if (void *address =
          __warpwave_surface_address(surface, x, y, z, sizeof(T), mode))
    *static_cast<T *>(address) = value;
}

} // namespace __warpwave

#define __WARPWAVE_TEXTURE(name, texel, ...)                                   \
  template <class T>                                                           \
  __WARPWAVE_DEVICE T name(cudaTextureObject_t texture, __VA_ARGS__) {         \
    return __warpwave::convert<T>(__warpwave::texel);                          \
  }                                                                            \
  template <class T>                                                           \
  __WARPWAVE_DEVICE void name(T *result, cudaTextureObject_t texture,          \
                              __VA_ARGS__) {                                   \
    *result = __warpwave::convert<T>(__warpwave::texel);                       \
  }

__WARPWAVE_TEXTURE(tex1Dfetch,
                   __warpwave_tex_fetch(texture, __warpwave::Line, x, 0, 0, 0),
                   int x)
__WARPWAVE_TEXTURE(tex2Dgather,
                   __warpwave_tex_gather(texture, __warpwave::Plane, channel, x,
                                         y, 0, 0, 0, 0),
                   float x, float y, int channel = 0)

__WARPWAVE_TEXTURE(tex1D, sample(texture, __warpwave::Line, x, 0, 0, 0),
                   float x)
__WARPWAVE_TEXTURE(tex2D, sample(texture, __warpwave::Plane, x, y, 0, 0),
                   float x, float y)
__WARPWAVE_TEXTURE(tex3D, sample(texture, __warpwave::Volume, x, y, z, 0),
                   float x, float y, float z)
__WARPWAVE_TEXTURE(tex1DLayered,
                   sample(texture, __warpwave::LayeredLine, x, 0, 0, layer),
                   float x, int layer)
__WARPWAVE_TEXTURE(tex2DLayered,
                   sample(texture, __warpwave::LayeredPlane, x, y, 0, layer),
                   float x, float y, int layer)
__WARPWAVE_TEXTURE(texCubemap, sample(texture, __warpwave::Cube, x, y, z, 0),
                   float x, float y, float z)
__WARPWAVE_TEXTURE(texCubemapLayered,
                   sample(texture, __warpwave::LayeredCube, x, y, z, layer),
                   float x, float y, float z, int layer)

__WARPWAVE_TEXTURE(tex1DLod,
                   sample(texture, __warpwave::Line, x, 0, 0, 0, level),
                   float x, float level)
__WARPWAVE_TEXTURE(tex2DLod,
                   sample(texture, __warpwave::Plane, x, y, 0, 0, level),
                   float x, float y, float level)
__WARPWAVE_TEXTURE(tex3DLod,
                   sample(texture, __warpwave::Volume, x, y, z, 0, level),
                   float x, float y, float z, float level)
__WARPWAVE_TEXTURE(tex1DLayeredLod,
                   sample(texture, __warpwave::LayeredLine, x, 0, 0, layer,
                          level),
                   float x, int layer, float level)
__WARPWAVE_TEXTURE(tex2DLayeredLod,
                   sample(texture, __warpwave::LayeredPlane, x, y, 0, layer,
                          level),
                   float x, float y, int layer, float level)
__WARPWAVE_TEXTURE(texCubemapLod,
                   sample(texture, __warpwave::Cube, x, y, z, 0, level),
                   float x, float y, float z, float level)
__WARPWAVE_TEXTURE(texCubemapLayeredLod,
                   sample(texture, __warpwave::LayeredCube, x, y, z, layer,
                          level),
                   float x, float y, float z, int layer, float level)

__WARPWAVE_TEXTURE(tex1DGrad,
                   sample(texture, __warpwave::Line, x, 0, 0, 0,
                          __warpwave::widen(dx), __warpwave::widen(dy)),
                   float x, float dx, float dy)
__WARPWAVE_TEXTURE(tex2DGrad,
                   sample(texture, __warpwave::Plane, x, y, 0, 0,
                          __warpwave::widen(dx), __warpwave::widen(dy)),
                   float x, float y, float2 dx, float2 dy)
__WARPWAVE_TEXTURE(tex3DGrad,
                   sample(texture, __warpwave::Volume, x, y, z, 0, dx, dy),
                   float x, float y, float z, float4 dx, float4 dy)
__WARPWAVE_TEXTURE(tex1DLayeredGrad,
                   sample(texture, __warpwave::LayeredLine, x, 0, 0, layer,
                          __warpwave::widen(dx), __warpwave::widen(dy)),
                   float x, int layer, float dx, float dy)
__WARPWAVE_TEXTURE(tex2DLayeredGrad,
                   sample(texture, __warpwave::LayeredPlane, x, y, 0, layer,
                          __warpwave::widen(dx), __warpwave::widen(dy)),
                   float x, float y, int layer, float2 dx, float2 dy)
__WARPWAVE_TEXTURE(texCubemapGrad,
                   sample(texture, __warpwave::Cube, x, y, z, 0, dx, dy),
                   float x, float y, float z, float4 dx, float4 dy)
__WARPWAVE_TEXTURE(texCubemapLayeredGrad,
                   sample(texture, __warpwave::LayeredCube, x, y, z, layer, dx,
                          dy),
                   float x, float y, float z, int layer, float4 dx, float4 dy)
#undef __WARPWAVE_TEXTURE

#define __WARPWAVE_SURFACE(name, row, slice, ...)                              \
  template <class T>                                                           \
  __WARPWAVE_DEVICE T name##read(cudaSurfaceObject_t surface, __VA_ARGS__,     \
                                 cudaSurfaceBoundaryMode mode =                \
                                     cudaBoundaryModeTrap) {                   \
    return __warpwave::readSurface<T>(surface, x, row, slice, mode);           \
  }                                                                            \
  template <class T>                                                           \
  __WARPWAVE_DEVICE void name##read(                                           \
      T *result, cudaSurfaceObject_t surface, __VA_ARGS__,                     \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                   \
    *result = __warpwave::readSurface<T>(surface, x, row, slice, mode);        \
  }                                                                            \
  template <class T>                                                           \
  __WARPWAVE_DEVICE void name##write(                                          \
      T value, cudaSurfaceObject_t surface, __VA_ARGS__,                       \
      cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                   \
    __warpwave::writeSurface(value, surface, x, row, slice, mode);             \
  }

__WARPWAVE_SURFACE(surf1D, 0, 0, int x)
__WARPWAVE_SURFACE(surf2D, y, 0, int x, int y)
__WARPWAVE_SURFACE(surf3D, y, z, int x, int y, int z)
__WARPWAVE_SURFACE(surf1DLayered, 0, layer, int x, int layer)
__WARPWAVE_SURFACE(surf2DLayered, y, layer, int x, int y, int layer)
__WARPWAVE_SURFACE(surfCubemap, y, face, int x, int y, int face)
__WARPWAVE_SURFACE(surfCubemapLayered, y, layerFace, int x, int y,
                   int layerFace)
#undef __WARPWAVE_SURFACE

#endif // WARPWAVE_DETAIL_TEXTURE_FUNCTIONS_H
