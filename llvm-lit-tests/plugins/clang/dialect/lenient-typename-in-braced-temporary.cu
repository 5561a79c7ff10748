// nvcc: reject
// error: expected ';'
// NO-TIDY: a test of the verdict alone
// A braced temporary needs typename.

struct Config {
  struct Layout {
    int v;
  };
};
template <class C> __device__ int f() { return C::Layout{1}.v; }
__global__ void kernel(int *out) { *out = f<Config>(); }
