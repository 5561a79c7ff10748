#include <cstdio>
#include <cuda_runtime.h>

void setOnDevice(int *value);
void scaleOnDevice(int *value);

int main() {
  int *device, value = 0;
  cudaMalloc(&device, sizeof value);
  setOnDevice(device);
  scaleOnDevice(device);
  cudaMemcpy(&value, device, sizeof value, cudaMemcpyDeviceToHost);
  printf("result %d, %s\n", value, cudaGetErrorName(cudaGetLastError()));
}
