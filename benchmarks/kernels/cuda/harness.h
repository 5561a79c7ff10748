//===- harness.h - What the kernels' host code shares -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each program takes a scale for its inputs and a number of timed launches. It
// prints each kernel's name and microseconds, and fails on a wrong result.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_BENCHMARKS_KERNELS_CUDA_HARNESS_H
#define WARPWAVE_BENCHMARKS_KERNELS_CUDA_HARNESS_H

#include <cuda_runtime.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

inline int scale = 1, timedLaunches = 0;

inline void readArguments(int argc, char **argv) {
  if (argc == 3) {
    scale = atoi(argv[1]);
    timedLaunches = atoi(argv[2]);
  }
}

inline void check(cudaError_t status) {
  if (status != cudaSuccess) {
    fprintf(stderr, "%s\n", cudaGetErrorString(status));
    exit(1);
  }
}

inline int divideUp(int a, int b) { return (a + b - 1) / b; }

inline uint32_t randomBits() {
  static uint64_t state = 1;
  state = state * 6364136223846793005 + 1442695040888963407;
  return state >> 32;
}

/// Whole numbers from `low` to `high`, times `unit`.
template <class T>
std::vector<T> randomValues(size_t size, int low, int high, double unit = 1) {
  std::vector<T> values(size);
  for (T &value : values)
    value = T((low + int(randomBits() % (high - low + 1))) * unit);
  return values;
}

inline std::vector<float> randomFloats(size_t size) {
  return randomValues<float>(size, -1000, 1000, 0.001);
}

/// Where each row starts, and the last one ends. Lengths follow a power law
/// with a median of 2 and a mean near 7.
inline std::vector<int> skewedOffsets(int rows, int longest) {
  std::vector<int> offsets = {0};
  for (int row = 0; row < rows; row++) {
    double length = 4 * (pow((randomBits() + 1.0) / 0x1p32, -1 / 1.5) - 1);
    offsets.push_back(offsets.back() + int(std::min<double>(length, longest)));
  }
  return offsets;
}

/// An array in device memory. Subscripts read the values that it started with.
template <class T> class Array {
public:
  Array(std::vector<T> values) : initial(std::move(values)) {
    check(cudaMalloc(&device, bytes()));
    check(cudaMemcpy(device, initial.data(), bytes(), cudaMemcpyHostToDevice));
  }
  explicit Array(size_t size) : Array(std::vector<T>(size)) {}
  Array(const Array &) = delete;
  ~Array() { check(cudaFree(device)); }

  const T &operator[](size_t index) const { return initial[index]; }
  T *data() const { return device; }

  std::vector<T> download() const {
    std::vector<T> values(initial.size());
    check(cudaMemcpy(values.data(), device, bytes(), cudaMemcpyDeviceToHost));
    return values;
  }

  /// Whether element i is now `expected(i)`, asked in order.
  template <class F> bool holds(F expected, double tolerance = 0) const {
    int index = 0;
    for (T value : download()) {
      double wanted = expected(index++);
      if (!(fabs(value - wanted) <= tolerance * (1 + fabs(wanted))))
        return false;
    }
    return true;
  }

private:
  size_t bytes() const { return initial.size() * sizeof(T); }

  std::vector<T> initial;
  T *device;
};

/// Checks the result of one launch, and times those that follow.
template <class Launch, class Check>
void measure(const char *kernel, Launch launch, Check isRight) {
  launch();
  check(cudaGetLastError());
  if (!isRight()) {
    fprintf(stderr, "%s gave a wrong result\n", kernel);
    exit(1);
  }
  cudaEvent_t start, stop;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&stop));
  check(cudaEventRecord(start));
  for (int i = 0; i < timedLaunches; i++)
    launch();
  check(cudaEventRecord(stop));
  check(cudaEventSynchronize(stop));
  float milliseconds;
  check(cudaEventElapsedTime(&milliseconds, start, stop));
  printf("%s %f\n", kernel, 1000 * milliseconds / std::max(timedLaunches, 1));
}

#endif // WARPWAVE_BENCHMARKS_KERNELS_CUDA_HARNESS_H
