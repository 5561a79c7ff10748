// Checks that the headers work in NVRTC's mode, where there is no C library and
// programs define its names themselves.
// NO-TIDY: it clashes with the C library on purpose.
// RUN: nvcc --warpwave-rtc -cubin --offload-arch=%chip %s -o %t
// RUN: llvm-nm %t | FileCheck %s
// CHECK: T kernel

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuComplex.h>
#include <cuda/std/type_traits>
#include <cuda_bf16.h>
#include <cuda_fp8.h>
#include <cuda_pipeline.h>
#include <math_constants.h>
#include <mma.h>

typedef unsigned long long uint64_t;
typedef struct Own uint;
enum { M_PI, EXIT_FAILURE };

extern "C" __global__ void kernel(float *out, size_t n) {
  assert(out != NULL);
  for (float x : {1.0f, CUDART_PI_F})
    *out += sinf(x) + pow(x, 2) + float(__half(std::move(x))) + isnan(x);
  memset(out + 1, 0, min(n, size_t(8)));
  printf("%p\n", new (malloc(4)) int(1));
}
