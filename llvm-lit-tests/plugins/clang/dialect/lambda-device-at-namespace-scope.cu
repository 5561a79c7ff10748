// nvcc: reject
// flags: --extended-lambda
// error: cannot be part of a template argument of a kernel: it belongs to a
// NO-TIDY: a test of the verdict alone
// An extended lambda must be inside a function.

auto twice = [] __device__(int v) { return 2 * v; };
template <class F> __global__ void kernel(F f, int *out) { *out = f(1); }
void run(int *out) { kernel<<<1, 1>>>(twice, out); }
