// Checks, from C, the variables that steer the runtime and the want of a GPU.
// REQUIRES: simulator
// RUN: gcc -I%toolkit/include %s %toolkit/lib64/libcudart_static.a -o %t
// RUN: env -u WARPWAVE_SIM %t 2>&1 | FileCheck %s --check-prefix=NO-GPU
// RUN: env WARPWAVE_SIM=gfx1100 CUDA_VISIBLE_DEVICES= %t 2>&1 | FileCheck %s --check-prefix=HIDDEN
// RUN: env WARPWAVE_SIM=gfx1100,gfx90a CUDA_VISIBLE_DEVICES=1 WARPWAVE_ERRORS=print %t 2>&1 | FileCheck %s
// RUN: env WARPWAVE_SIM=gfx1100 WARPWAVE_ERRORS=throw not --crash %t 2>&1 | FileCheck %s --check-prefix=THROW
// NO-TIDY: this is C, for gcc.
#include <cuda_runtime_api.h>
#include <stdio.h>
#include <warpwave/extensions.h>

// NO-GPU: warpwave: no AMD GPU was found{{.*}}WARPWAVE_SIM=gfx1100
// NO-GPU-NEXT: cudaErrorNoDevice: 0
// HIDDEN-NOT: warpwave
// HIDDEN: cudaErrorNoDevice: 0
// CHECK: warpwave: cudaSetDevice(device=7) returned cudaErrorInvalidDevice: there is no device 7; the last is 0
// CHECK-NEXT: cudaErrorInvalidDevice: 1 gfx90a
// THROW: what(): cudaSetDevice(device=7) returned cudaErrorInvalidDevice
int main(void) {
  int count = -1;
  char chip[16] = "";
  cudaGetDeviceCount(&count);
  warpwaveDeviceGetChip(0, chip, sizeof chip);
  printf("%s: %d %s\n", cudaGetErrorName(cudaSetDevice(7)), count, chip);
  return 0;
}
