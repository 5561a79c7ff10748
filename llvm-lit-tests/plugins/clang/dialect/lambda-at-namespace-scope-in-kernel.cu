// nvcc: reject
// error: cannot be part of a template argument of a kernel: it belongs to a
// NO-TIDY: a test of the verdict alone
// A lambda at namespace scope is host code.

auto twice = [](int v) { return 2 * v; };
template <class F> __global__ void kernel(F f, int *out) { *out = f(1); }
void run(int *out) { kernel<<<1, 1>>>(twice, out); }
