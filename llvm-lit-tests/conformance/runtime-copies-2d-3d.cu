// Checks pitched allocations and 2D and 3D copies and fills, with offsets and
// through CUDA arrays.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/runtime-copies-2d-3d.out -

#include "support.h"

constexpr int W = 13, H = 7, D = 5;
constexpr size_t RowBytes = W * sizeof(int);

__global__ void addPosition(cudaPitchedPtr volume) {
  int *row = (int *)((char *)volume.ptr +
                     (blockIdx.x * volume.ysize + threadIdx.y) * volume.pitch);
  row[threadIdx.x] += 1000 * (blockIdx.x * 100 + threadIdx.y);
}

int main() {
  std::vector<int> source = pattern<int>(W * H * D, 17, 0, 999), plane(W * H),
                   all(W * H * D);
  int *image;
  size_t pitch;
  CHECK(cudaMallocPitch(&image, &pitch, RowBytes, H));
  printf("the pitch holds a row: %d\n", pitch >= RowBytes);
  auto showImage = [&](const char *label) {
    CHECK(cudaMemcpy2D(plane.data(), RowBytes, image, pitch, RowBytes, H,
                       cudaMemcpyDeviceToHost));
    show(label, plane);
  };
  CHECK(cudaMemcpy2D(image, pitch, source.data(), RowBytes, RowBytes, H,
                     cudaMemcpyHostToDevice));
  showImage("2D round trip");
  CHECK(cudaMemset2D((char *)image + pitch + 5, pitch, 0x1ab, 10, 3));
  showImage("cudaMemset2D of an unaligned window");
  CHECK(cudaMemcpy2DAsync((char *)image + 4 * pitch + 8, pitch, image, pitch,
                          20, 3, cudaMemcpyDefault));
  showImage("2D window, device to device");

  cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  cudaArray_t flat, solid;
  CHECK(cudaMallocArray(&flat, &format, W, H));
  CHECK(cudaMemcpy2DToArray(flat, 0, 0, source.data() + 100, RowBytes, RowBytes,
                            H, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpy2DFromArray(image, pitch, flat, 12, 2, 24, 4,
                              cudaMemcpyDeviceToDevice));
  showImage("window from a 2D array");

  cudaPitchedPtr volume;
  cudaExtent bytes = make_cudaExtent(RowBytes, H, D);
  CHECK(cudaMalloc3D(&volume, bytes));
  auto showVolume = [&](const char *label) {
    cudaMemcpy3DParms back = {};
    back.srcPtr = volume,
    back.dstPtr = make_cudaPitchedPtr(all.data(), RowBytes, W, H);
    back.extent = bytes, back.kind = cudaMemcpyDeviceToHost;
    CHECK(cudaMemcpy3D(&back));
    show(label, all);
  };
  CHECK(cudaMemset3D(volume, 1, bytes));
  showVolume("cudaMemset3D");
  cudaMemcpy3DParms box = {};
  box.srcPtr = make_cudaPitchedPtr(source.data(), RowBytes, W, H),
  box.srcPos = make_cudaPos(8, 1, 2);
  box.dstPtr = volume, box.dstPos = make_cudaPos(16, 3, 1);
  box.extent = make_cudaExtent(28, 4, 3), box.kind = cudaMemcpyHostToDevice;
  CHECK(cudaMemcpy3D(&box));
  showVolume("3D box with offsets");
  addPosition<<<D, dim3(W, H)>>>(volume);
  showVolume("kernel on a pitched volume");

  // With an array on either side, the extent counts elements.
  CHECK(cudaMalloc3DArray(&solid, &format, make_cudaExtent(W, H, D)));
  cudaMemcpy3DParms in = {}, out = {};
  in.srcPtr = box.srcPtr, in.dstArray = solid,
  in.extent = make_cudaExtent(W, H, D), in.kind = cudaMemcpyHostToDevice;
  CHECK(cudaMemcpy3D(&in));
  out.srcArray = solid, out.srcPos = make_cudaPos(5, 2, 1), out.dstPtr = volume;
  out.extent = make_cudaExtent(6, 5, 4), out.kind = cudaMemcpyDeviceToDevice;
  CHECK(cudaMemcpy3DAsync(&out));
  showVolume("box from a 3D array");
  cudaExtent extent;
  unsigned flags;
  CHECK(cudaArrayGetInfo(&format, &extent, &flags, flat));
  printf("2D array: %zux%zux%zu, bits %d,%d, kind %d\n", extent.width,
         extent.height, extent.depth, format.x, format.y, format.f);
  out.srcPtr = volume;
  EXPECT("3D copy with two sources", cudaMemcpy3D(&out));
  CHECK(cudaFreeArray(flat));
  CHECK(cudaFreeArray(solid));
  CHECK(cudaFree(image));
  CHECK(cudaFree(volume.ptr));
  return 0;
}
