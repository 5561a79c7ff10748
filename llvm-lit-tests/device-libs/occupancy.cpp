// Checks cuda_occupancy.h. The expected output is that of CUDA 13.0's header.
// RUN: clang++ -I%toolkit/include %s -o %t && %t | diff %S/occupancy.out -

#include <cstdio>
#include <cuda_occupancy.h>
#include <initializer_list>

int main() {
  cudaOccDeviceProp device;
  device.computeMajor = 8;
  device.computeMinor = 6;
  device.maxThreadsPerBlock = 1024;
  device.maxThreadsPerMultiprocessor = 1536;
  device.regsPerBlock = device.regsPerMultiprocessor = 65536;
  device.warpSize = 32;
  device.sharedMemPerBlock = 48 << 10;
  device.sharedMemPerMultiprocessor = 100 << 10;
  device.sharedMemPerBlockOptin = 99 << 10;
  device.reservedSharedMemPerBlock = 1 << 10;
  device.numSms = 10;
  cudaOccDeviceState state;
  cudaOccFuncAttributes kernel;
  kernel.maxThreadsPerBlock = 1000;
  kernel.sharedSizeBytes = 100;
  kernel.maxDynamicSharedSizeBytes = 40000;

  cudaOccResult result;
  for (int registers : {16, 50, 200})
    for (size_t shared : {0, 9000, 60000}) {
      kernel.numRegs = registers;
      printf("%d registers, %zu bytes:", registers, shared);
      for (int threads : {32, 100, 512, 1025}) {
        cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel,
                                                &state, threads, shared);
        printf(" %d (limits %u)", result.activeBlocksPerMultiprocessor,
               result.limitingFactors);
      }
      int grid = 0, block = 0;
      cudaOccMaxPotentialOccupancyBlockSize(&grid, &block, &device, &kernel,
                                            &state, shared);
      printf(", best %d x %d", grid, block);
      cudaOccMaxPotentialOccupancyBlockSizeVariableSMem(
          &grid, &block, &device, &kernel, &state,
          [=](int threads) { return shared / 100 * threads; });
      printf(", variable %d x %d\n", grid, block);
    }

  device.reservedSharedMemPerBlock = 0;
  for (int blocks : {1, 3, 7}) {
    size_t bytes = 0;
    cudaOccAvailableDynamicSMemPerBlock(&bytes, &device, &kernel, &state,
                                        blocks, 32);
    printf("%d blocks leave %zu bytes\n", blocks, bytes);
  }
  printf("no threads: %d\n", cudaOccMaxActiveBlocksPerMultiprocessor(
                                 &result, &device, &kernel, &state, 0, 0));
}
