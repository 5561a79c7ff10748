// Code that only nvcc's dialect allows means what it says.
// RUN: nvcc -w --extended-lambda --expt-relaxed-constexpr %s -o %t
// RUN: %run %t | FileCheck %s
// NO-TIDY: needs the plugin's rules and nvcc's flags

#include <array>
#include <cstdio>

__managed__ int result;

template <class F> __global__ void apply(F f) { result = f(); }

template <class F> void show(const char *label, F f) {
  apply<<<1, 1>>>(f);
  cudaError_t status = cudaDeviceSynchronize();
  printf("%s: %d %s\n", label, result, cudaGetErrorName(status));
}

__host__ __device__ int twice(int v);
int twice(int v) { return 2 * v; }

template <class T> T widen(T v) { return v; }
template <> __device__ int widen(int v) { return v + 100; }

template <class T> struct Tile {
  template <int Row> __device__ T at(int column) const {
    return 10 * Row + column;
  }
  __device__ T inherited(T v) const { return v + 1; }
};

template <class T> struct Lenient : Tile<T> {
  __device__ T sum(Tile<T> tile, T v) const {
    return tile.at<2>(3) + inherited(v);
  }
};

struct Counted {
  int value;
  __device__ Counted() : value(0) { ++result; }
};

__device__ int sharedIsNotConstructed() {
  result = 0;
  __shared__ Counted slots[4];
  slots[1].value = 7;
  return 10 * result + slots[1].value;
}

__device__ int jump(int v) {
  switch (v) {
  case 0:
    int local = 1;
    return local;
  case 1:
    local = 5;
    return local;
  }
  return 0;
}

constexpr int checked(int v) { return v < 0 ? throw v : v + 1; }

int hostOnly() { return 42; }
__host__ __device__ int fallback(int v) { return v ? v : hostOnly(); }

__global__ void shape() {
  if (blockIdx.y + threadIdx.y == 0 && blockIdx.x + threadIdx.x == 0)
    result = 1000 * gridDim.x + 100 * gridDim.y + 10 * blockDim.x + blockDim.y;
}

int main() {
  // A lambda that only one side sees must not change the names of the others.
#ifndef __CUDA_ARCH__
  [] { return 0; }();
#endif
  // CHECK: first lambda: 1 cudaSuccess
  show("first lambda", [] __device__ { return 1; });
  // CHECK: nested lambda: 2 cudaSuccess
  [] { show("nested lambda", [] __device__ { return 2; }); }();

  // CHECK: merged: 14 cudaSuccess
  show("merged", [n = twice(2)] __device__ { return twice(n + 3); });
  // CHECK: specialized: 101 cudaSuccess
  show("specialized", [] __device__ { return widen(1); });
  // CHECK: lenient: 28 cudaSuccess
  show("lenient", [] __device__ { return Lenient<int>().sum({}, 4); });
  // CHECK: shared: 7 cudaSuccess
  show("shared", [] __device__ { return sharedIsNotConstructed(); });
  // CHECK: jump: 15 cudaSuccess
  show("jump", [] __device__ { return 10 * jump(0) + jump(1); });

  std::array<int, 2> values = {3, 8};
  int index = 1;
  // CHECK: relaxed: 9 cudaSuccess
  show("relaxed", [=] __device__ { return checked(values.at(index)); });
  // CHECK: both sides: 43 cudaSuccess
  show("both sides",
       [=, n = fallback(0)] __device__ { return n + fallback(index); });

  // clang-format off
  shape << <{2, 3}, {4, 5} >> > ();
  // clang-format on
  cudaDeviceSynchronize();
  // CHECK: launch: 2345
  printf("launch: %d\n", result);

  // A call that reaches the wrong side is never silent.
  // CHECK: wrong side: 2345 cudaErrorLaunchFailure
  show("wrong side", [=] __device__ { return fallback(index - 1); });
}
