// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A program may define a built-in function, for the device or for both sides.

__device__ inline int __float_as_int(float) { return 0; }
__device__ int __popc(unsigned);
__device__ int __popc(unsigned) { return threadIdx.x; }
static __device__ int __float2int_rn(float) { return 0; }
__device__ inline float fmaxf(float a, float b) { return a > b ? a : b; }
__host__ __device__ inline unsigned __brev(unsigned v) { return v; }

__global__ void kernel(float *p) {
  *p = __float_as_int(p[1]) + __popc(1) + __float2int_rn(p[2]) +
       fmaxf(p[3], 0) + __brev(1);
}
unsigned onHost() { return __brev(1) + fmaxf(1, 2); }
