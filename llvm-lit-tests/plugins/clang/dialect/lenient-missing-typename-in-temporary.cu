// nvcc: accept
// needs: patched-clang
// NO-TIDY: a test of the verdict alone
// A temporary of a dependent nested type may be written with parentheses and
// without typename.

struct Config {
  struct Layout {
    int stride;
  };
};
template <class L> __device__ int stride_of(L layout) { return layout.stride; }
template <class C> __global__ void kernel(int *out) {
  *out = stride_of(C::Layout());
}
template __global__ void kernel<Config>(int *);
