// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A program may redeclare a function of the C library for the device.

extern "C" __device__ int printf(const char *, ...);
extern "C" __host__ __device__ void *malloc(size_t) noexcept;
__global__ void kernel(void **out) {
  printf("x");
  *out = malloc(1);
}
