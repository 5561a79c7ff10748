// Checks that a kernel's failure is sticky.
// RUN: nvcc -I%support %s -lcuda -o %t
// RUN: %run %t 0 > %t.out && %run %t 1 >> %t.out && %run %t 2 >> %t.out && %run %t 3 >> %t.out
// RUN: diff %S/faults.out %t.out
#include "../Inputs/api.h"

#include <cassert>
#include <thread>

__global__ void misbehave(int how, int *pointer, cudaSurfaceObject_t surface) {
  if (how == 0)
    *pointer = 1;
  assert(how != 1);
  if (how == 2)
    __trap();
  if (how == 3)
    surf1Dwrite(1, surface, 400);
}
static void note(cudaStream_t, cudaError_t status, void *seen) {
  *(int *)seen = status;
}

int main(int, char **arguments) {
  Buffer<int> memory(1);
  cudaStream_t stream = makeStream(cudaStreamNonBlocking);
  cudaEvent_t event = makeEvent();
  cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  cudaResourceDesc resource = {};
  cudaSurfaceObject_t surface;
  OK(cudaMallocArray(&resource.res.array.array, &format, 4, 0,
                     cudaArraySurfaceLoadStore));
  OK(cudaCreateSurfaceObject(&surface, &resource));
  int value = 0;
  void *pointer;
  misbehave<<<1, 1>>>(atoi(arguments[1]), (int *)64, surface);
  TRY(cudaMemcpy(&value, memory, 4, cudaMemcpyDeviceToHost));
  SHOW(cudaPeekAtLastError());
  SHOW(cudaGetLastError());
  std::thread([] { SHOW(cudaGetLastError()); }).join();
  TRY(cudaDeviceSynchronize());
  TRY(cudaMalloc(&pointer, 4));
  TRY(cudaStreamQuery(stream));
  TRY(cudaEventRecord(event, stream));
  TRY(cudaStreamAddCallback(stream, note, &value, 0));
  TRY(cuCtxSynchronize());
  TRY(cudaGetDevice(&value));
  TRY(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 0));
  misbehave<<<1, 1>>>(9, nullptr, 0);
  SHOW(cudaGetLastError());
  TRY(cudaDeviceReset());
}
