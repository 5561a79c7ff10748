// nvcc: reject
// error: device code can only copy the value of host constant 'f'
// NO-TIDY: a test of the verdict alone
// Device code cannot call a member of a constexpr host object.

struct F {
  __device__ int operator()(int v) const { return v; }
};
constexpr F f{};
__global__ void kernel(int *out) { *out = f(*out); }
