// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An out-of-line member definition inherits __device__.

struct S {
  __device__ int get() const;
  __device__ S();
  __device__ ~S();
};
int S::get() const { return 1; }
S::S() {}
S::~S() {}
__global__ void kernel(int *out) { *out = S().get(); }
