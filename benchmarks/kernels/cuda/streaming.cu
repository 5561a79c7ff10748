//===- streaming.cu - One pass over arrays --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "harness.h"

__global__ void saxpy(int n, float a, const float *x, float *y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    y[i] = a * x[i] + y[i];
}

__global__ void triad(double *__restrict__ a, const double *__restrict__ b,
                      const double *__restrict__ c, double scalar, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n;
       i += blockDim.x * gridDim.x)
    a[i] = b[i] + scalar * c[i];
}

__global__ void moveParticles(float *position, const float *velocity, float dt,
                              int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  position[3 * i + 0] += velocity[3 * i + 0] * dt;
  position[3 * i + 1] += velocity[3 * i + 1] * dt;
  position[3 * i + 2] += velocity[3 * i + 2] * dt;
}

__global__ void rgbaToGray(const unsigned char *rgba, unsigned char *gray,
                           int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) {
    int pixel = y * width + x;
    int r = rgba[4 * pixel], g = rgba[4 * pixel + 1], b = rgba[4 * pixel + 2];
    gray[pixel] = (77 * r + 150 * g + 29 * b) >> 8;
  }
}

static void runSaxpy(int n) {
  Array<float> x = randomFloats(n), y = randomFloats(n);
  measure(
      "saxpy",
      [&] { saxpy<<<divideUp(n, 256), 256>>>(n, 2, x.data(), y.data()); },
      [&] { return y.holds([&](int i) { return 2 * x[i] + y[i]; }); });
}

static void runTriad(int n) {
  Array<double> a(n), b = randomValues<double>(n, -99, 99),
                      c = randomValues<double>(n, -99, 99);
  measure(
      "triad",
      [&] { triad<<<8 * scale, 256>>>(a.data(), b.data(), c.data(), 3, n); },
      [&] { return a.holds([&](int i) { return b[i] + 3 * c[i]; }); });
}

static void runParticles(int n) {
  Array<float> p = randomFloats(3 * n), v = randomFloats(3 * n);
  measure(
      "moveParticles",
      [&] {
        moveParticles<<<divideUp(n, 128), 128>>>(p.data(), v.data(), 0.5f, n);
      },
      [&] { return p.holds([&](int i) { return p[i] + v[i] * 0.5f; }); });
}

static void runGray(int width, int height) {
  Array<uint8_t> rgba = randomValues<uint8_t>(4 * width * height, 0, 255);
  Array<uint8_t> gray(width * height);
  dim3 block(16, 16), grid(divideUp(width, 16), divideUp(height, 16));
  auto expected = [&](int i) {
    return (77 * rgba[4 * i] + 150 * rgba[4 * i + 1] + 29 * rgba[4 * i + 2]) >>
           8;
  };
  measure(
      "rgbaToGray",
      [&] {
        rgbaToGray<<<grid, block>>>(rgba.data(), gray.data(), width, height);
      },
      [&] { return gray.holds(expected); });
}

int main(int argc, char **argv) {
  readArguments(argc, argv);
  runSaxpy(30000 * scale);
  runTriad(30000 * scale);
  runParticles(10000 * scale);
  runGray(200, 100 * scale);
}
