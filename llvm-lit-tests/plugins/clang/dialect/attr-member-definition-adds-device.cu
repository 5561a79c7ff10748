// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An out-of-line member definition may add __device__.

struct S {
  int get() const;
};
__device__ int S::get() const { return 1; }
__global__ void kernel(int *out) { *out = S().get(); }
