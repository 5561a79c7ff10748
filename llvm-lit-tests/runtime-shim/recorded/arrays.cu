// Checks the making of arrays, textures and surfaces, and what they report.
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t > %t.out
// RUN: diff %S/arrays.out %t.out
#include "../Inputs/api.h"

__global__ void readBoth(cudaTextureObject_t texture,
                         cudaSurfaceObject_t surface, float *to) {
  *to = tex2D<float>(texture, 1.5f, 0.5f) * 255 +
        surf2Dread<unsigned char>(surface, 2, 0);
}

static cudaError_t tryArray(cudaChannelFormatDesc format, cudaExtent extent,
                            unsigned flags) {
  cudaArray_t array;
  return cudaMalloc3DArray(&array, &format, extent, flags);
}

static void checkRuntime() {
  cudaChannelFormatDesc bytes = cudaCreateChannelDesc<uchar2>(),
                        floats = cudaCreateChannelDesc<float>(), seen;
  TRY(tryArray(cudaCreateChannelDesc<float3>(), {4, 4, 0}, 0));
  TRY(tryArray({8, 16, 0, 0, cudaChannelFormatKindSigned}, {4, 4, 0}, 0));
  TRY(tryArray({8, 0, 0, 0, cudaChannelFormatKindFloat}, {4, 4, 0}, 0));
  TRY(tryArray(bytes, {0, 4, 0}, 0));
  TRY(tryArray(bytes, {4, 0, 4}, 0));
  TRY(tryArray(bytes, {1 << 20, 1, 0}, 0));
  TRY(tryArray(bytes, {4, 5, 6}, cudaArrayCubemap));
  TRY(tryArray(bytes, {4, 4, 0}, cudaArrayLayered));
  TRY(cudaFreeArray(nullptr));
  TRY(cudaFreeMipmappedArray(nullptr));
  cudaResourceDesc resource = {cudaResourceTypeMipmappedArray}, seenResource;
  cudaMipmappedArray_t pyramid;
  cudaArray_t level;
  cudaExtent extent;
  unsigned flags;
  OK(cudaMallocMipmappedArray(&pyramid, &bytes, {9, 4, 3}, 99,
                              cudaArrayLayered));
  TRY(cudaGetMipmappedArrayLevel(&level, pyramid, 4));
  OK(cudaGetMipmappedArrayLevel(&level, pyramid, 3));
  OK(cudaArrayGetInfo(&seen, &extent, &flags, level));
  printf("%zu %zu %zu %u\n", extent.width, extent.height, extent.depth, flags);
  OK(cudaGetChannelDesc(&seen, level));
  SHOW(!memcmp(&seen, &bytes, sizeof seen));

  cudaTextureObject_t texture;
  cudaTextureDesc sampling = {}, seenSampling;
  cudaResourceViewDesc
      view = {cudaResViewFormatUnsignedChar2, 9, 4, 3, 1, 2, 0, 1},
      seenView;
  resource.res.mipmap.mipmap = pyramid;
  sampling.filterMode = cudaFilterModeLinear;
  TRY(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
  TRY(cudaCreateTextureObject(&texture, &resource, nullptr, nullptr));
  sampling.readMode = cudaReadModeNormalizedFloat;
  sampling.normalizedCoords = 1;
  OK(cudaCreateTextureObject(&texture, &resource, &sampling, &view));
  OK(cudaGetTextureObjectResourceDesc(&seenResource, texture));
  OK(cudaGetTextureObjectTextureDesc(&seenSampling, texture));
  OK(cudaGetTextureObjectResourceViewDesc(&seenView, texture));
  SHOW(seenResource.res.mipmap.mipmap == pyramid && seenSampling.readMode &&
       seenView.lastMipmapLevel == 2);
  OK(cudaDestroyTextureObject(texture));
  TRY(cudaDestroyTextureObject(0));
  cudaSurfaceObject_t surface;
  TRY(cudaCreateSurfaceObject(&surface, &resource));
  OK(cudaFreeMipmappedArray(pyramid));

  Buffer<float> memory(1024);
  resource = {cudaResourceTypeLinear};
  resource.res.linear = {memory, floats, 4096};
  TRY(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
  sampling = {};
  resource.res.linear = {memory + 1, floats, 64};
  TRY(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D = {memory, floats, 3, 3, 12};
  TRY(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
  resource = {};
  TRY(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
  OK(cudaMallocArray(&resource.res.array.array, &floats, 4, 4,
                     cudaArraySurfaceLoadStore));
  OK(cudaCreateSurfaceObject(&surface, &resource));
  OK(cudaGetSurfaceObjectResourceDesc(&seenResource, surface));
  SHOW(seenResource.res.array.array == resource.res.array.array);
  OK(cudaDestroySurfaceObject(surface));
}

static void checkDriver() {
  CUarray array, flat;
  CUmipmappedArray pyramid;
  CUDA_ARRAY_DESCRIPTOR plain = {4, 2, CU_AD_FORMAT_HALF, 3};
  CUDA_ARRAY3D_DESCRIPTOR full = {4, 2,
                                  0, CU_AD_FORMAT_UNSIGNED_INT8,
                                  1, CUDA_ARRAY3D_SURFACE_LDST},
                          seen;
  TRY(cuArrayCreate(&flat, &plain));
  plain.NumChannels = 4;
  OK(cuArrayCreate(&flat, &plain));
  plain = {};
  OK(cuArrayGetDescriptor(&plain, flat));
  SHOW(plain.Format * 100 + plain.NumChannels * 10 + plain.Height);
  OK(cuArrayDestroy(flat));
  TRY(cuArrayDestroy(nullptr));
  OK(cuMipmappedArrayCreate(&pyramid, &full, 2));
  OK(cuMipmappedArrayGetLevel(&flat, pyramid, 1));
  OK(cuArray3DGetDescriptor(&seen, flat));
  SHOW(seen.Width * 100 + seen.Height * 10 + seen.Flags);
  OK(cuMipmappedArrayDestroy(pyramid));

  OK(cuArray3DCreate(&array, &full));
  OK(cudaMemcpy2DToArray((cudaArray_t)array, 0, 0, "abcdefgh", 4, 4, 2,
                         cudaMemcpyHostToDevice));
  CUDA_RESOURCE_DESC resource = {CU_RESOURCE_TYPE_ARRAY, {{array}}},
                     seenResource;
  CUDA_TEXTURE_DESC sampling = {}, seenSampling;
  CUDA_RESOURCE_VIEW_DESC view = {CU_RES_VIEW_FORMAT_UINT_1X8, 4, 2}, seenView;
  CUtexObject texture;
  CUsurfObject surface;
  OK(cuTexObjectCreate(&texture, &resource, &sampling, &view));
  OK(cuSurfObjectCreate(&surface, &resource));
  Buffer<float> result(1);
  readBoth<<<1, 1>>>(texture, surface, result);
  SHOW(result.read()[0] + 0.5f);
  OK(cuTexObjectGetResourceDesc(&seenResource, texture));
  OK(cuSurfObjectGetResourceDesc(&seenResource, surface));
  OK(cuTexObjectGetTextureDesc(&seenSampling, texture));
  OK(cuTexObjectGetResourceViewDesc(&seenView, texture));
  SHOW(seenResource.res.array.hArray == array && seenSampling.flags == 0 &&
       seenView.width == 4);
  OK(cuTexObjectDestroy(texture));
  OK(cuSurfObjectDestroy(surface));
}

int main() {
  checkRuntime();
  checkDriver();
}
