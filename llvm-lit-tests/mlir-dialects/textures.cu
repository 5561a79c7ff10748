// PTX's texture and surface instructions read and write the texels that the host put there.
//
// RUN: nvcc -I%support %s -o %t && %run %t | FileCheck %s

#include "support.h"

__global__ void access(cudaTextureObject_t texture, cudaSurfaceObject_t surface,
                       int *out) {
  asm("tex.2d.v4.s32.f32 {%0, _, _, _}, [%1, {2.5, 1.5}];"
      : "=r"(out[0])
      : "l"(texture));
  asm("tex.2d.v4.s32.s32 {%0, _, _, _}, [%1, {3, 2}];"
      : "=r"(out[1])
      : "l"(texture));
  asm("txq.height.b32 %0, [%1];" : "=r"(out[2]) : "l"(texture));
  asm("tld4.r.2d.v4.s32.f32 {_, _, _, %0}, [%1, {2.0, 2.0}];"
      : "=r"(out[3])
      : "l"(texture));
  asm volatile("sust.b.2d.b32.trap [%1, {4, 0}], 70; sured.b.add.2d.u32.trap "
               "[%1, {4, 0}], 7;"
               "suld.b.2d.b32.trap %0, [%1, {4, 0}];"
               : "=r"(out[4])
               : "l"(surface)
               : "memory");
  asm("suld.b.2d.b32.zero %0, [%1, {400, 1}];" : "=r"(out[5]) : "l"(surface));
}

int main() {
  int texels[3][4] = {{0, 1, 2, 3}, {10, 11, 12, 13}, {20, 21, 22, 23}};
  cudaResourceDesc resource = {cudaResourceTypeArray};
  cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  CHECK(cudaMallocArray(&resource.res.array.array, &format, 4, 3,
                        cudaArraySurfaceLoadStore | cudaArrayTextureGather));
  CHECK(cudaMemcpy2DToArray(resource.res.array.array, 0, 0, texels, 16, 16, 3,
                            cudaMemcpyHostToDevice));
  cudaTextureDesc sampling = {};
  cudaTextureObject_t texture;
  cudaSurfaceObject_t surface;
  CHECK(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
  CHECK(cudaCreateSurfaceObject(&surface, &resource));
  Buffer<int> out(6);
  access<<<1, 1>>>(texture, surface, out);
  // CHECK: 12 23 3 11 77 0
  for (int value : out.read())
    printf("%d ", value);
}
