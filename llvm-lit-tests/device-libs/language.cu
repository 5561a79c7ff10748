// Checks printf's corners, calls through pointers, recursion, and the math
// builtins that standard libraries use, against an NVIDIA GPU.
// RUN: nvcc --expt-relaxed-constexpr %s -o %t
// RUN: %run %t | diff %S/language.out -

#include <cmath>
#include <cstdio>
#include <cuda/std/cmath>
#include <math_constants.h>

__global__ void formats(const char *none) {
  printf("[%*d] [%-*d] [%*s]\n", 5, 1, 4, 2, 6, "ab");
  printf("[%20s] [%-12.3s] [%s] [%.0s] %d\n", "wide", "truncated", "", "gone",
         7);
  printf("[%s] [%s] %d\n", "seven..", "eight...", 8);
  printf("%s %p %p\n", none, (void *)0x1234, none);
  printf("%d %d %d %d %d %d %d %d %d %d %d %d %d %d %d %d\n", 1, 2, 3, 4, 5, 6,
         7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  printf("%lf %c %5.1lf%% %lu\n", 0.5, 'c', 99.25f, sizeof(long));
  // NOLINTNEXTLINE(clang-diagnostic-format-security)
  printf("no format: %d\n", printf(none));
}

// One call by a whole warp prints in the order of the lanes.
__global__ void lanes() {
  const char *words[] = {
      "a", "a rather longer string, which needs more than one packet to send",
      "three"};
  if (threadIdx.x % 8 == 0)
    printf("lane %d: %s\n", threadIdx.x, words[threadIdx.x % 3]);
}

struct Shape {
  __device__ virtual int area() const = 0;
  __device__ virtual ~Shape() {}
};
struct Square : Shape {
  int side;
  __device__ explicit Square(int side) : side(side) {}
  __device__ int area() const override { return side * side; }
};
struct Line : Shape {
  __device__ int area() const override { return 0; }
};

__device__ int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}
__device__ int negate(int n) { return -n; }
__device__ int (*functions[])(int) = {fibonacci, negate};

__global__ void calls() {
  int t = threadIdx.x;
  Shape *shape = t % 3 ? (Shape *)new Square(t) : new Line;
  int area = shape->area(), value = functions[t % 2](t);
  delete shape;
  printf("thread %d: area %d, value %d\n", t, area, value);
}

__global__ void empty(size_t size) {
  void *volatile block = malloc(size);
  printf("malloc(0) is null: %d\n", !block);
  free(block);
}

__global__ void builtins(int n, float x) {
  printf("%.12g %.12g %.12g %.12g\n", std::sin(n), std::log(n), std::erf(n % 3),
         std::atan2(n, x));
  printf("%.5g %.5g %.5g\n", cuda::std::sin(x * 1e6f), cuda::std::tanh(x),
         cuda::std::pow(x, 1.5f));
  printf("%.12g %.12g %g %lu\n", pow(x, 3), pow(n, 0.5), copysign(x, -1.0),
         sizeof pow(x, n));
  printf("%a %a %a %f\n", CUDART_PI, CUDART_LN2_F, CUDART_SQRT_HALF_LO,
         -CUDART_INF_F);
}

int main() {
  formats<<<1, 1>>>(nullptr);
  lanes<<<1, 32>>>();
  calls<<<1, 11>>>();
  empty<<<1, 1>>>(0);
  builtins<<<1, 1>>>(1000000, 2.5f);
  return cudaDeviceSynchronize();
}
