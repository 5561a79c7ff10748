// Checks handles on two devices, and handles that outlive a reset or `main`.
// REQUIRES: large-downloads && simulator && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcublas
// RUN: env WARPWAVE_SIM=%chip,%chip %source/scripts/with-libraries %t | FileCheck %s
#include "support.h"

#include <cublas_v2.h>

struct Handle {
  cublasHandle_t value;
  ~Handle() { printf("destroyed: %d\n", cublasDestroy(value)); }
};
Handle handles[2];

void sumSquares(int device) {
  CHECK(cudaSetDevice(device));
  Buffer<float> x(std::vector<float>(3000, device + 2));
  float sum;
  CHECK(cublasSdot(handles[device].value, 3000, x, 1, x, 1, &sum));
  printf("device %d: %g\n", device, sum);
}

int main() {
  for (int device : {0, 1}) {
    CHECK(cudaSetDevice(device));
    CHECK(cublasCreate(&handles[device].value));
  }
  // CHECK: device 0: 12000
  // CHECK: device 1: 27000
  sumSquares(0);
  sumSquares(1);

  // CHECK: device 1: 27000
  CHECK(cudaDeviceReset());
  CHECK(cublasDestroy(handles[1].value));
  CHECK(cudaGetLastError());
  CHECK(cublasCreate(&handles[1].value));
  sumSquares(1);
  // CHECK-COUNT-2: destroyed: 0
}
