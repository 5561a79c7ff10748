// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An execution space on a defaulted member is ignored.

struct S {
  int v;
  __device__ S() = default;
  __host__ S(const S &) = default;
};
__global__ void kernel(S *out) {
  S a;
  S b(*out);
  *out = b;
}
S on_host() {
  S s;
  return s;
}
