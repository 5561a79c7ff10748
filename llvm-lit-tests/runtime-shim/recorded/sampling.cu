// Checks each kind of texture and surface, with filters, levels and address modes.
// RUN: nvcc -I%support %s -lcuda --extended-lambda -o %t && %run %t %t > %t.out
// RUN: diff %S/sampling.out %t.out
#include "../Inputs/api.h"

constexpr int N = 24;

template <class Sample> __global__ void sampleEach(Sample sample, float *to) {
  // Coordinates are multiples of 1/16, from -1.25 to 2.
  int i = threadIdx.x;
  to[i] = sample((i * 7 % 53 - 20) / 16.0f, (i * 11 % 47 - 14) / 16.0f,
                 (i * 5 % 43 - 13) / 16.0f, i);
}

template <class Sample> void print(const char *what, Sample sample) {
  Buffer<float> results(N);
  sampleEach<<<1, N>>>(sample, results);
  printf("%s:", what);
  for (float value : results.read())
    printf(" %.6g", value);
  puts("");
}

template <class T>
cudaMipmappedArray_t makeLevels(cudaExtent extent, unsigned flags,
                                unsigned count, cudaChannelFormatDesc format) {
  cudaMipmappedArray_t levels;
  CHECK(cudaMallocMipmappedArray(&levels, &format, extent, count, flags));
  for (unsigned index = 0; index < count; index++) {
    cudaMemcpy3DParms copy = {};
    CHECK(cudaGetMipmappedArrayLevel(&copy.dstArray, levels, index));
    CHECK(cudaArrayGetInfo(nullptr, &extent, nullptr, copy.dstArray));
    copy.extent = {extent.width, std::max<size_t>(extent.height, 1),
                   std::max<size_t>(extent.depth, 1)};
    std::vector<T> texels =
        pattern<T>(4096, index + 1, std::is_signed_v<T> ? -128 : 0, 127);
    copy.srcPtr = {texels.data(),
                   extent.width * (format.x + format.y + format.z + format.w) /
                       8,
                   extent.width, copy.extent.height};
    copy.kind = cudaMemcpyHostToDevice;
    CHECK(cudaMemcpy3D(&copy));
  }
  return levels;
}

template <class T = float>
cudaResourceDesc
resourceOf(cudaExtent extent, unsigned flags = 0, unsigned count = 1,
           cudaChannelFormatDesc format = cudaCreateChannelDesc<T>()) {
  cudaResourceDesc resource = {count > 1 ? cudaResourceTypeMipmappedArray
                                         : cudaResourceTypeArray};
  resource.res.mipmap.mipmap = makeLevels<T>(extent, flags, count, format);
  if (count == 1)
    CHECK(cudaGetMipmappedArrayLevel(&resource.res.array.array,
                                     resource.res.mipmap.mipmap, 0));
  return resource;
}

cudaTextureDesc samplingOf(bool linear,
                           cudaTextureAddressMode mode = cudaAddressModeClamp) {
  cudaTextureDesc sampling = {{mode, mode, mode},
                              cudaTextureFilterMode(linear)};
  sampling.normalizedCoords = 1;
  sampling.borderColor[0] = 64;
  sampling.mipmapFilterMode = sampling.filterMode;
  sampling.maxMipmapLevelClamp = 9;
  sampling.disableTrilinearOptimization = 1;
  return sampling;
}

cudaTextureObject_t textureOf(const cudaResourceDesc &resource,
                              const cudaTextureDesc &sampling) {
  cudaTextureObject_t texture;
  CHECK(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
  return texture;
}

#define SAMPLE(...)                                                            \
  print(#__VA_ARGS__, [=] __device__(float x, float y, float z, int i) {       \
    return (float)(__VA_ARGS__);                                               \
  })

int main() {
  // clang-format off
  cudaTextureObject_t t;
  for (auto mode : {cudaAddressModeWrap, cudaAddressModeClamp, cudaAddressModeMirror, cudaAddressModeBorder}) {
    t = textureOf(resourceOf({5, 0, 0}), samplingOf(true, mode));
    SAMPLE(tex1D<float>(t, x));
    t = textureOf(resourceOf({5, 3, 0}), samplingOf(true, mode));
    SAMPLE(tex2D<float>(t, x, y));
    t = textureOf(resourceOf({4, 2, 4}), samplingOf(true, mode));
    SAMPLE(tex3D<float>(t, x, y, z));
  }
  cudaTextureDesc sampling = samplingOf(true, cudaAddressModeWrap);
  sampling.normalizedCoords = 0;
  t = textureOf(resourceOf({5, 3, 0}, cudaArrayTextureGather), sampling);
  SAMPLE(tex2D<float>(t, x * 4, y * 2));
  SAMPLE(tex2D<float>(t, x * 2.7183f, y * 1.4142f));
  SAMPLE(tex2Dgather<float4>(t, x * 4, y * 2).x + 1000 * tex2Dgather<float4>(t, x * 4, y * 2).y);
  SAMPLE(tex2Dgather<float4>(t, x * 4, y * 2).z + 1000 * tex2Dgather<float4>(t, x * 4, y * 2).w);
  SAMPLE(tex2D<float4>(t, x, y).y + 10 * tex2D<float4>(t, x, y).w);
  t = textureOf(resourceOf({4, 0, 3}, cudaArrayLayered), samplingOf(true));
  SAMPLE(tex1DLayered<float>(t, x, i % 6 - 1));
  t = textureOf(resourceOf({4, 4, 3}, cudaArrayLayered), samplingOf(true));
  SAMPLE(tex2DLayered<float>(t, x, y, i % 3));
  t = textureOf(resourceOf({4, 4, 6}, cudaArrayCubemap), samplingOf(false));
  SAMPLE(texCubemap<float>(t, x - 0.31f, y - 0.47f, z - 0.53f));
  SAMPLE(texCubemap<float>(t, i & 1 ? 1 : -1, i & 2 ? 1 : i & 8 ? 0.3f : -1, i & 4 ? 1 : i & 16 ? 0.3f : -1));
  sampling = samplingOf(true);
  t = textureOf(resourceOf({4, 4, 12}, cudaArrayCubemap | cudaArrayLayered), sampling);
  SAMPLE(texCubemapLayered<float>(t, 2, y, z, i % 2));
  sampling.seamlessCubemap = 1;
  t = textureOf(resourceOf({4, 4, 6}, cudaArrayCubemap), sampling);
  SAMPLE(texCubemap<float>(t, z / 2, -2, i % 2 ? 1.875f : -1.875f));
  for (bool linear : {false, true}) {
    t = textureOf(resourceOf({8, 8, 0}, 0, 4), samplingOf(linear));
    SAMPLE(tex2DLod<float>(t, x, y, i * 0.25f - 1));
    SAMPLE(tex2DGrad<float>(t, x, y, make_float2((1 << i % 4) / 8.0f, 0), make_float2(0, 0.125f)));
    t = textureOf(resourceOf({8, 4, 4}, 0, 3), samplingOf(linear));
    SAMPLE(tex3DLod<float>(t, x, y, z, i % 3));
  }

  sampling = samplingOf(false, cudaAddressModeBorder);
  t = textureOf(resourceOf<short>({4, 4, 0}, 0, 1, cudaCreateChannelDesc<short2>()), sampling);
  SAMPLE(tex2D<short2>(t, x, y).x + 1000 * tex2D<short2>(t, x, y).y);
  t = textureOf(resourceOf<unsigned short>({4, 4, 0}, 0, 1, cudaCreateChannelDescHalf()), samplingOf(false));
  SAMPLE(tex2D<float>(t, x, y) * 0x1p24f);
  sampling.readMode = cudaReadModeNormalizedFloat;
  t = textureOf(resourceOf<signed char>({4, 4, 0}), sampling);
  SAMPLE(tex2D<float>(t, x / 2, y / 2));
  sampling = samplingOf(true);
  sampling.readMode = cudaReadModeNormalizedFloat;
  t = textureOf(resourceOf<unsigned char>({4, 4, 0}), sampling);
  SAMPLE(tex2D<float>(t, x, y) * 65535);
  t = textureOf(resourceOf<signed char>({4, 4, 0}), sampling);
  SAMPLE(tex2D<float>(t, x, y) * 32767);
  sampling.filterMode = cudaFilterModePoint;
  sampling.sRGB = 1;
  t = textureOf(resourceOf<unsigned char>({4, 4, 0}, 0, 1, cudaCreateChannelDesc<uchar4>()), sampling);
  SAMPLE(int(tex2D<float4>(t, x, y).y * 100));
  Buffer<int> memory(pattern<int>(16, 4, 1, 99));
  cudaResourceDesc linear = {cudaResourceTypeLinear};
  linear.res.linear = {memory, cudaCreateChannelDesc<int>(), 64};
  t = textureOf(linear, {});
  SAMPLE(tex1Dfetch<int>(t, i - 4));

  cudaSurfaceObject_t s;
  cudaResourceDesc volume = resourceOf({4, 3, 2}, cudaArraySurfaceLoadStore);
  CHECK(cudaCreateSurfaceObject(&s, &volume));
  SAMPLE(surf3Dwrite(float(i), s, i * 4, 1, 1, cudaBoundaryModeZero), 0);
  SAMPLE(surf3Dread<float>(s, i % 6 * 4 - 4, i / 6, i % 3, cudaBoundaryModeClamp));
  SAMPLE(surf3Dread<float2>(s, i % 3 * 8, i / 6, 1, cudaBoundaryModeZero).y);
  cudaResourceDesc layers = resourceOf({4, 4, 6}, cudaArraySurfaceLoadStore | cudaArrayLayered);
  CHECK(cudaCreateSurfaceObject(&s, &layers));
  SAMPLE(surf2DLayeredread<float>(s, i % 4 * 4, i % 3, i / 4));
  cudaResourceDesc cube = resourceOf({4, 4, 6}, cudaArraySurfaceLoadStore | cudaArrayCubemap);
  CHECK(cudaCreateSurfaceObject(&s, &cube));
  SAMPLE(surfCubemapread<float>(s, i % 4 * 4, i % 3, i / 4));
  // clang-format on
}
