// Checks CUDA calls from static constructors and destructors, and that a second
// copy of libcudart shares the first one's state.
// RUN: nvcc -I%support %s -o %t && %run %t %toolkit/lib64/libcudart.so.13 | FileCheck %s
#include "support.h"

#include <dlfcn.h>

__global__ void add(int *value, int amount) { *value += amount; }

// This is destroyed after HIP has shut down.
static struct Late {
  void *memory = nullptr;
  ~Late() { EXPECT("late free", cudaFree(memory)); }
} late;

static struct Early {
  Buffer<int> value{1};
  Early() { add<<<1, 1>>>(value, 1); }
  ~Early() {
    add<<<1, 1>>>(value, 100);
    printf("value %d\n", value.read()[0]);
  }
} early;

int main(int, char **arguments) {
  CHECK(cudaMalloc(&late.memory, 4));
  add<<<1, 1>>>(early.value, 10);
  cudaSetDevice(-1);
  auto shared = (decltype(&cudaGetLastError))dlsym(
      dlopen(arguments[1], RTLD_NOW), "cudaGetLastError");
  EXPECT("the other copy", shared());
}
// CHECK: the other copy: cudaErrorInvalidDevice
// CHECK-NEXT: value 111
// CHECK-NEXT: late free: cudaSuccess
