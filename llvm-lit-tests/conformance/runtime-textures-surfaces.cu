// Checks point-sampled texture objects in every address mode, and surface reads
// and writes.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/runtime-textures-surfaces.out -

#include "support.h"

constexpr int W = 8, H = 4;

// Samples at texel centres, from three texels outside each edge.
__global__ void sample(cudaTextureObject_t texture, float scaleX, float scaleY,
                       float *out) {
  out[threadIdx.y * blockDim.x + threadIdx.x] = tex2D<float>(
      texture, (threadIdx.x - 2.5f) * scaleX, (threadIdx.y - 2.5f) * scaleY);
}
__global__ void fetchLinear(cudaTextureObject_t texture, int *out) {
  short2 v = tex1Dfetch<short2>(texture, 31 - threadIdx.x);
  out[threadIdx.x] = v.x * 3 + v.y;
}
__global__ void fetchNormalised(cudaTextureObject_t texture, int *out) {
  float4 v = tex1Dfetch<float4>(texture, threadIdx.x);
  out[threadIdx.x] =
      __float2int_rn(v.x * 255) * 1000 + __float2int_rn(v.w * 255);
}
__global__ void updateSurface(cudaSurfaceObject_t surface) {
  int x = threadIdx.x, y = threadIdx.y;
  float v = surf2Dread<float>(surface, x * 4, y, cudaBoundaryModeZero);
  surf2Dwrite(v * 2 + x, surface, x * 4, y, cudaBoundaryModeZero);
}
__global__ void readSurface(cudaSurfaceObject_t surface,
                            cudaSurfaceBoundaryMode mode, float *out) {
  out[threadIdx.y * blockDim.x + threadIdx.x] = surf2Dread<float>(
      surface, ((int)threadIdx.x - 3) * 4, (int)threadIdx.y - 3, mode);
}

static cudaTextureObject_t
makeTexture(const cudaResourceDesc &resource, cudaTextureAddressMode mode,
            bool normalised,
            cudaTextureReadMode read = cudaReadModeElementType) {
  cudaTextureDesc description = {};
  description.addressMode[0] = description.addressMode[1] = mode;
  description.filterMode = cudaFilterModePoint, description.readMode = read,
  description.normalizedCoords = normalised;
  cudaTextureObject_t texture;
  CHECK(cudaCreateTextureObject(&texture, &resource, &description, nullptr));
  return texture;
}

int main() {
  std::vector<float> texels = pattern<float>(W * H, 23, 1, 999);
  Buffer<float> out((W + 6) * (H + 6));
  auto sampleAll = [&](const char *label, const cudaResourceDesc &resource,
                       cudaTextureAddressMode mode, bool normalised) {
    cudaTextureObject_t texture = makeTexture(resource, mode, normalised);
    sample<<<1, dim3(W + 6, H + 6)>>>(texture, normalised ? 1.0f / W : 1,
                                      normalised ? 1.0f / H : 1, out);
    show(label, out.read());
    CHECK(cudaDestroyTextureObject(texture));
  };
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc array = {}, pitched = {}, linear = {};
  array.resType = cudaResourceTypeArray;
  CHECK(cudaMallocArray(&array.res.array.array, &format, W, H,
                        cudaArraySurfaceLoadStore));
  CHECK(cudaMemcpy2DToArray(array.res.array.array, 0, 0, texels.data(), W * 4,
                            W * 4, H, cudaMemcpyHostToDevice));
  sampleAll("array, clamp", array, cudaAddressModeClamp, false);
  sampleAll("array, border", array, cudaAddressModeBorder, false);
  sampleAll("array, wrap", array, cudaAddressModeWrap, true);
  sampleAll("array, mirror", array, cudaAddressModeMirror, true);

  pitched.resType = cudaResourceTypePitch2D;
  auto &plane = pitched.res.pitch2D;
  plane.desc = format, plane.width = W, plane.height = H;
  CHECK(cudaMallocPitch(&plane.devPtr, &plane.pitchInBytes, W * 4, H));
  CHECK(cudaMemcpy2D(plane.devPtr, plane.pitchInBytes, texels.data(), W * 4,
                     W * 4, H, cudaMemcpyHostToDevice));
  sampleAll("pitched memory, clamp", pitched, cudaAddressModeClamp, false);

  Buffer<u8> bytes(pattern<u8>(128, 24, 0, 255));
  Buffer<int> fetched(32);
  linear.resType = cudaResourceTypeLinear;
  linear.res.linear.devPtr = bytes, linear.res.linear.sizeInBytes = 128;
  linear.res.linear.desc = cudaCreateChannelDesc<short2>();
  fetchLinear<<<1, 32>>>(makeTexture(linear, cudaAddressModeClamp, false),
                         fetched);
  show("linear memory, short2", fetched.read());
  linear.res.linear.desc = cudaCreateChannelDesc<uchar4>();
  fetchNormalised<<<1, 32>>>(makeTexture(linear, cudaAddressModeClamp, false,
                                         cudaReadModeNormalizedFloat),
                             fetched);
  show("linear memory, uchar4 read as normalised floats", fetched.read());

  cudaSurfaceObject_t surface;
  CHECK(cudaCreateSurfaceObject(&surface, &array));
  updateSurface<<<1, dim3(W + 2, H + 2)>>>(surface);
  sampleAll("texture after surface writes", array, cudaAddressModeClamp, false);
  readSurface<<<1, dim3(W + 6, H + 6)>>>(surface, cudaBoundaryModeZero, out);
  show("surface read, zero outside", out.read());
  readSurface<<<1, dim3(W + 6, H + 6)>>>(surface, cudaBoundaryModeClamp, out);
  show("surface read, clamped", out.read());
  CHECK(cudaDestroySurfaceObject(surface));
  CHECK(cudaFreeArray(array.res.array.array));
  CHECK(cudaFree(plane.devPtr));
  return 0;
}
