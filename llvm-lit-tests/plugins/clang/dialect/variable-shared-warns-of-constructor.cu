// nvcc: reject
// flags: --Werror=all-warnings
// error: the constructor and destructor of __shared__ variable 's' do not
// NO-TIDY: a test of the verdict alone
// The constructor that a __shared__ object does not run is a warning.

struct S {
  int v;
  __device__ S() : v(1) {}
};
__global__ void kernel(int *out) {
  __shared__ S s;
  *out = s.v;
}
