// nvcc: reject
// flags: --extended-lambda --expt-relaxed-constexpr
// error: cannot be part of a template argument of a kernel: it belongs to a
// NO-TIDY: a test of the verdict alone
// The closure type of an unannotated host lambda cannot be a template argument
// of a kernel.

template <class F> __global__ void apply(F f, int *out) { *out = f(*out); }
void run(int *out) {
#ifdef FIXED
  apply<<<1, 1>>>([] __device__(int v) { return v + 1; }, out);
#else
  apply<<<1, 1>>>([](int v) { return v + 1; }, out);
#endif
}
