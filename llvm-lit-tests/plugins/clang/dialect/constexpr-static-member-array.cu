// nvcc: reject
// error: device code can only copy the value of host constant 'a'
// NO-TIDY: a test of the verdict alone
// Device code cannot index a static constexpr member array at run time.

struct S {
  static constexpr int a[2] = {1, 2};
};
__global__ void kernel(int *out) { *out = S::a[*out]; }
