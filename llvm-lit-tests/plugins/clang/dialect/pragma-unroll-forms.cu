// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// An unroll count may be any constant expression, with or without parentheses.

constexpr int n = 2;
template <int N> __global__ void kernel(int *out) {
#pragma unroll(N)
  for (int i = 0; i < 8; ++i)
    out[i] = i;
#pragma unroll n * 2
  for (int i = 0; i < 8; ++i)
    out[i] = i;
#pragma unroll(n) + 1
  while (*out)
    --*out;
  _Pragma("unroll 1") do ++*out;
  while (*out < 4)
    ;
}
template __global__ void kernel<2>(int *);
