// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A program may define its own constant named warpSize at namespace scope.

constexpr int warpSize = 32;
__global__ void kernel(int *out) {
  out[threadIdx.x / warpSize] = threadIdx.x % warpSize;
}
