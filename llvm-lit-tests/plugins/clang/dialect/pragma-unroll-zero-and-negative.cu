// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An unroll count that is not positive is ignored with a warning.

template <int N> __global__ void kernel(int *out, int n) {
#pragma unroll(N - 1)
  for (int i = 0; i < n; ++i)
    out[i] = i;
#pragma unroll - 1
  for (int i = 0; i < n; ++i)
    out[i] += i;
}
template __global__ void kernel<1>(int *, int);
