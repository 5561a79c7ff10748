// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The operand of sizeof may omit typename.

struct Config {
  using Real = float;
};
template <class C> __device__ int f() { return sizeof(C::Real); }
__global__ void kernel(int *out) { *out = f<Config>(); }
