// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __device__ variable may be static inline or in an anonymous namespace.

static inline __device__ int a = 1;
namespace {
__constant__ float b[] = {1, 2};
}
__global__ void kernel(float *out) { *out = a + b[*out > 0]; }
