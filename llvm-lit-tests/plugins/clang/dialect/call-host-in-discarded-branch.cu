// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A discarded statement may call a host function.

int f();
template <bool B> __global__ void kernel(int *out) {
  if constexpr (B)
    *out = f();
}
template __global__ void kernel<false>(int *);
