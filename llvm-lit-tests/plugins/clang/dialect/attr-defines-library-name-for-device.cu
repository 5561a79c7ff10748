// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A program may define a __device__ function that only the host's C library
// has.

__device__ size_t strlen(const char *s) noexcept {
  size_t n = 0;
  while (s[n])
    ++n;
  return n;
}
__global__ void kernel(size_t *out, char *s) { *out = strlen(s); }
