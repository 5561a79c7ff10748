// Checks device printf from one thread: conversions, flags, widths, return
// values and ordering with host output.
// RUN: nvcc %s -o %t && %run %t | diff %S/core-printf.out -
// RUN: nvcc -G %s -o %t && %run %t | diff %S/core-printf.out -

#include <cmath>
#include <cstdio>

__device__ const char *const names[] = {"zero", "one", "two"};

__global__ void formats(int i, double x, long long big) {
  printf("no arguments, 100%%\n");
  printf("signed: %d %i [%6d] [%-6d] [%+d] [%06d] [% d] [%.4d]\n", i, -i, i, i,
         i, -i, i, i);
  printf("unsigned: %u %x %X %#x %o %#o\n", -i, i, i * 1000, i, i, i);
  printf("sizes: %hd %hu %ld %lu %lld %llu %llx\n", (short)-i,
         (unsigned short)-i, (long)big, (unsigned long)big, -big,
         (unsigned long long)-big, (unsigned long long)big);
  printf("floats: %f %.2f [%10.3f] [%-10.1f] %e %.1E %g %G %a\n", x, x, x, x, x,
         x, x * 1e-9, x * 1e20, x);
  printf("float promoted: %.9f %#.0f\n", (float)x / 3, 2.0f);
  printf("special: %f %f %g\n", x * INFINITY, -x * INFINITY, -0.0 * x);
  printf("text: %c%c [%s] [%8s] [%-8s] [%.2s]\n", 'o', 'k', "literal", names[1],
         names[2], names[0]);
  printf("mixed alignment: %d %f %c %lld %d %s\n", 1, 2.5, '3', 4ll, 5, "six");
  for (int k = 0; k < 3; k++)
    printf("%d%s", k, k < 2 ? ", " : "\n");
  int none = printf("returns");
  int three = printf(" %d %d %s", i, i, "x");
  printf(" -> %d and %d\n", none, three);
}

__global__ void oneOfMany(int launch) {
  if (blockIdx.x == 2 && threadIdx.x == 37)
    printf("launch %d: block %d thread %d\n", launch, blockIdx.x, threadIdx.x);
}

int main() {
  printf("host before\n");
  formats<<<1, 1>>>(42, 1234.5625, 1234567890123456789ll);
  cudaDeviceSynchronize();
  printf("host between\n");
  for (int launch = 0; launch < 3; launch++)
    oneOfMany<<<4, 64>>>(launch);
  cudaError_t status = cudaDeviceSynchronize();
  printf("host after: %s\n", cudaGetErrorName(status));
  return 0;
}
