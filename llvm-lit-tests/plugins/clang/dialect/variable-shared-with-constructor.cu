// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __shared__ variable may have a class type with a non-empty constructor,
// which is not run.

struct Accumulator {
  float sum;
  __device__ Accumulator() : sum(0) {}
};
__global__ void kernel(float *out) {
  __shared__ Accumulator slots[32];
  slots[threadIdx.x].sum = *out;
  __syncthreads();
  *out = slots[0].sum;
}
