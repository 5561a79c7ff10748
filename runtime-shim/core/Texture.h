//===- Texture.h - Texture and surface objects ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_TEXTURE_H
#define WARPWAVE_RUNTIME_SHIM_CORE_TEXTURE_H

#include "core/Array.h"

namespace warpwave {

/// What an object was made from.
struct TextureSource {
  cudaResourceDesc Resource;
  cudaTextureDesc Sampling;
  std::optional<cudaResourceViewDesc> View;
};

uint64_t createTexture(const cudaResourceDesc &Resource,
                       const cudaTextureDesc &Sampling,
                       const cudaResourceViewDesc *View);
uint64_t createTexture(const CUDA_RESOURCE_DESC &Resource,
                       const CUDA_TEXTURE_DESC &Sampling,
                       const cudaResourceViewDesc *View);
uint64_t createSurface(const cudaResourceDesc &Resource);
/// Takes a surface too.
void destroyTexture(uint64_t Name);
void destroyTexturesOf(Context &Owner);
TextureSource textureSource(uint64_t Name);
cudaResourceViewDesc textureView(uint64_t Name);

cudaResourceDesc fromDriver(const CUDA_RESOURCE_DESC &Resource);
CUDA_RESOURCE_DESC toDriver(const cudaResourceDesc &Resource);
CUDA_TEXTURE_DESC toDriver(const cudaTextureDesc &Sampling);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_TEXTURE_H
