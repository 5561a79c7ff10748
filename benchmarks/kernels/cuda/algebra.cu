//===- algebra.cu - Sparse and dense products, and attention --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "harness.h"

__global__ void spmvRowPerThread(int rows, const int *rowStart,
                                 const int *columns, const float *values,
                                 const float *x, float *y) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < rows) {
    float sum = 0;
    for (int j = rowStart[row]; j < rowStart[row + 1]; j++)
      sum += values[j] * x[columns[j]];
    y[row] = sum;
  }
}

__global__ void spmvRowPerWarp(int rows, const int *__restrict__ rowStart,
                               const int *__restrict__ columns,
                               const float *__restrict__ values,
                               const float *__restrict__ x,
                               float *__restrict__ y) {
  int row = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
  int lane = threadIdx.x % 32;
  if (row >= rows)
    return;
  float sum = 0;
  for (int j = rowStart[row] + lane; j < rowStart[row + 1]; j += 32)
    sum += values[j] * x[columns[j]];
  for (int offset = 16; offset > 0; offset /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, offset);
  if (lane == 0)
    y[row] = sum;
}

constexpr int TILE = 16;

__global__ void gemmTiled(const float *A, const float *B, float *C, int M,
                          int N, int K) {
  __shared__ float As[TILE][TILE], Bs[TILE][TILE];
  int tx = threadIdx.x, ty = threadIdx.y;
  int row = blockIdx.y * TILE + ty, col = blockIdx.x * TILE + tx;
  float sum = 0;
  for (int t = 0; t < K; t += TILE) {
    As[ty][tx] = row < M && t + tx < K ? A[row * K + t + tx] : 0;
    Bs[ty][tx] = col < N && t + ty < K ? B[(t + ty) * N + col] : 0;
    __syncthreads();
    for (int k = 0; k < TILE; k++)
      sum += As[ty][k] * Bs[k][tx];
    __syncthreads();
  }
  if (row < M && col < N)
    C[row * N + col] = sum;
}

constexpr int HEAD = 64;

// A warp takes one query, and keeps a running softmax over the keys.
__global__ void attention(const float *__restrict__ Q,
                          const float *__restrict__ K,
                          const float *__restrict__ V, float *__restrict__ out,
                          int keys, float factor) {
  int query = blockIdx.x * blockDim.y + threadIdx.y, lane = threadIdx.x;
  float q[HEAD / 32], acc[HEAD / 32] = {};
  for (int d = 0; d < HEAD / 32; d++)
    q[d] = Q[query * HEAD + d * 32 + lane] * factor;
  float largest = -INFINITY, total = 0;
  for (int key = 0; key < keys; key++) {
    float score = 0;
    for (int d = 0; d < HEAD / 32; d++)
      score += q[d] * K[key * HEAD + d * 32 + lane];
    for (int mask = 16; mask > 0; mask /= 2)
      score += __shfl_xor_sync(0xffffffff, score, mask);
    float newLargest = fmaxf(largest, score);
    float decay = __expf(largest - newLargest),
          weight = __expf(score - newLargest);
    total = total * decay + weight;
    for (int d = 0; d < HEAD / 32; d++)
      acc[d] = acc[d] * decay + weight * V[key * HEAD + d * 32 + lane];
    largest = newLargest;
  }
  for (int d = 0; d < HEAD / 32; d++)
    out[query * HEAD + d * 32 + lane] = acc[d] / total;
}

namespace {
/// A square matrix of small integers, so that sums are exact in any order.
struct SparseProblem {
  SparseProblem(int rows, int shortest, int longest)
      : rowStart(makeRows(rows, shortest, longest)),
        columns(randomValues<int>(rowStart[rows], 0, rows - 1)),
        values(randomValues<float>(rowStart[rows], -9, 9)),
        x(randomValues<float>(rows, -9, 9)), y(rows) {}

  static std::vector<int> makeRows(int rows, int shortest, int longest) {
    std::vector<int> starts = {0};
    for (int length : randomValues<int>(rows, shortest, longest))
      starts.push_back(starts.back() + length);
    return starts;
  }

  bool isSolved() const {
    return y.holds([&](int row) {
      float sum = 0;
      for (int j = rowStart[row]; j < rowStart[row + 1]; j++)
        sum += values[j] * x[columns[j]];
      return sum;
    });
  }

  Array<int> rowStart, columns;
  Array<float> values, x, y;
};
} // namespace

static void runShortRows(int rows) {
  SparseProblem p(rows, 3, 27);
  measure(
      "spmvRowPerThread",
      [&] {
        spmvRowPerThread<<<divideUp(rows, 256), 256>>>(
            rows, p.rowStart.data(), p.columns.data(), p.values.data(),
            p.x.data(), p.y.data());
      },
      [&] { return p.isSolved(); });
}

static void runLongRows(int rows) {
  SparseProblem p(rows, 20, 200);
  measure(
      "spmvRowPerWarp",
      [&] {
        spmvRowPerWarp<<<divideUp(rows, 4), 128>>>(
            rows, p.rowStart.data(), p.columns.data(), p.values.data(),
            p.x.data(), p.y.data());
      },
      [&] { return p.isSolved(); });
}

static void runGemm(int M, int N, int K) {
  Array<float> A = randomFloats(M * K), B = randomFloats(K * N), C(M * N);
  dim3 block(TILE, TILE), grid(divideUp(N, TILE), divideUp(M, TILE));
  auto expected = [&](int i) {
    float sum = 0;
    for (int k = 0; k < K; k++)
      sum = fmaf(A[i / N * K + k], B[k * N + i % N], sum);
    return sum;
  };
  measure(
      "gemmTiled",
      [&] {
        gemmTiled<<<grid, block>>>(A.data(), B.data(), C.data(), M, N, K);
      },
      [&] { return C.holds(expected, 1e-5); });
}

static void runAttention(int queries, int keys) {
  Array<float> Q = randomFloats(queries * HEAD), K = randomFloats(keys * HEAD),
               V = randomFloats(keys * HEAD), out(queries * HEAD);
  std::vector<double> weights(keys);
  auto expected = [&](int i) {
    if (i % HEAD == 0)
      for (int key = 0; key < keys; key++) {
        double score = 0;
        for (int d = 0; d < HEAD; d++)
          score += Q[i + d] * K[key * HEAD + d];
        weights[key] = exp(score / 8);
      }
    double sum = 0, total = 0;
    for (int key = 0; key < keys; key++) {
      sum += weights[key] * V[key * HEAD + i % HEAD];
      total += weights[key];
    }
    return sum / total;
  };
  measure(
      "attention",
      [&] {
        attention<<<queries / 4, dim3(32, 4)>>>(Q.data(), K.data(), V.data(),
                                                out.data(), keys, 0.125f);
      },
      [&] { return out.holds(expected, 1e-5); });
}

int main(int argc, char **argv) {
  readArguments(argc, argv);
  runShortRows(2000 * scale);
  runLongRows(250 * scale);
  runGemm(60 * scale, 60, 250);
  runAttention(32 * scale, 100);
}
