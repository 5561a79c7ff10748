//===- stencil.cu - Neighbours and tiles ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "harness.h"

__global__ void jacobi(const float *in, float *out, int nx, int ny) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x > 0 && x < nx - 1 && y > 0 && y < ny - 1)
    out[y * nx + x] = 0.25f * (in[y * nx + x - 1] + in[y * nx + x + 1] +
                               in[(y - 1) * nx + x] + in[(y + 1) * nx + x]);
}

__global__ void firFilter(const float *__restrict__ signal,
                          const float *__restrict__ taps,
                          float *__restrict__ out, int n, int numTaps) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  float sum = 0;
  for (int k = 0; k < numTaps; k++)
    sum += taps[k] * signal[i + k];
  out[i] = sum;
}

constexpr int TILE = 32, ROWS = 8;

__global__ void transpose(float *out, const float *in, int width, int height) {
  __shared__ float tile[TILE][TILE + 1];
  int x = blockIdx.x * TILE + threadIdx.x;
  int y = blockIdx.y * TILE + threadIdx.y;
  for (int j = 0; j < TILE; j += ROWS)
    if (x < width && y + j < height)
      tile[threadIdx.y + j][threadIdx.x] = in[(y + j) * width + x];
  __syncthreads();
  x = blockIdx.y * TILE + threadIdx.x;
  y = blockIdx.x * TILE + threadIdx.y;
  for (int j = 0; j < TILE; j += ROWS)
    if (x < height && y + j < width)
      out[(y + j) * height + x] = tile[threadIdx.x][threadIdx.y + j];
}

static void runJacobi(int nx, int ny) {
  Array<float> in = randomFloats(nx * ny), out(nx * ny);
  dim3 block(32, 8), grid(divideUp(nx, block.x), divideUp(ny, block.y));
  auto expected = [&](int i) {
    int x = i % nx, y = i / nx;
    if (x == 0 || x == nx - 1 || y == 0 || y == ny - 1)
      return 0.0f;
    return 0.25f * (in[i - 1] + in[i + 1] + in[i - nx] + in[i + nx]);
  };
  measure(
      "jacobi", [&] { jacobi<<<grid, block>>>(in.data(), out.data(), nx, ny); },
      [&] { return out.holds(expected); });
}

static void runFilter(int n, int numTaps) {
  Array<float> signal = randomFloats(n + numTaps), taps = randomFloats(numTaps),
               out(n);
  auto expected = [&](int i) {
    float sum = 0;
    for (int k = 0; k < numTaps; k++)
      sum = fmaf(taps[k], signal[i + k], sum);
    return sum;
  };
  measure(
      "firFilter",
      [&] {
        firFilter<<<divideUp(n, 256), 256>>>(signal.data(), taps.data(),
                                             out.data(), n, numTaps);
      },
      [&] { return out.holds(expected, 1e-5); });
}

static void runTranspose(int width, int height) {
  Array<float> in = randomFloats(width * height), out(width * height);
  dim3 block(TILE, ROWS), grid(divideUp(width, TILE), divideUp(height, TILE));
  auto expected = [&](int i) { return in[i % height * width + i / height]; };
  measure(
      "transpose",
      [&] { transpose<<<grid, block>>>(out.data(), in.data(), width, height); },
      [&] { return out.holds(expected); });
}

int main(int argc, char **argv) {
  readArguments(argc, argv);
  runJacobi(250, 100 * scale);
  runFilter(4000 * scale, 31);
  runTranspose(250, 120 * scale);
}
