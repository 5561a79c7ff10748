// Checks a matrix product tiled through shared memory, on sizes that are not
// multiples of the tile.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/core-tiled-matmul.out -
// RUN: nvcc -G -I%support %s -o %t && %run %t | diff %S/core-tiled-matmul.out -

#include "support.h"

template <class T, int Tile>
__global__ void __launch_bounds__(Tile *Tile)
    matmul(const T *__restrict__ a, const T *__restrict__ b, T *__restrict__ c,
           int m, int n, int k) {
  __shared__ T tileA[Tile][Tile + 1], tileB[Tile][Tile + 1];
  int x = threadIdx.x, y = threadIdx.y;
  int row = blockIdx.y * Tile + y, col = blockIdx.x * Tile + x;
  T sum = 0;
  for (int base = 0; base < k; base += Tile) {
    tileA[y][x] = row < m && base + x < k ? a[row * k + base + x] : T(0);
    tileB[y][x] = col < n && base + y < k ? b[(base + y) * n + col] : T(0);
    __syncthreads();
#pragma unroll
    for (int i = 0; i < Tile; i++)
      sum += tileA[y][i] * tileB[i][x];
    __syncthreads();
  }
  if (row < m && col < n)
    c[row * n + col] = sum;
}

template <class T, int Tile> void test(const char *label, int m, int n, int k) {
  std::vector<T> a = pattern<T>(m * k, 1, -9, 9),
                 b = pattern<T>(k * n, 2, -9, 9), want(m * n);
  for (int i = 0; i < m * n; i++)
    for (int j = 0; j < k; j++)
      want[i] += a[i / n * k + j] * b[j * n + i % n];
  Buffer<T> da(a), db(b), dc(m * n);
  matmul<T, Tile><<<dim3((n + Tile - 1) / Tile, (m + Tile - 1) / Tile),
                    dim3(Tile, Tile)>>>(da, db, dc, m, n, k);
  show(label, dc.read());
  printf("%s equals the host product: %d\n", label, dc.read() == want);
}

int main() {
  test<float, 16>("float, tile 16", 37, 45, 50);
  test<double, 8>("double, tile 8", 17, 9, 30);
  test<int, 32>("int, tile 32", 33, 20, 40);
  return 0;
}
