// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A host lambda may go through a __host__ __device__ template.

int g();
template <class F> __host__ __device__ int call(F f) { return f(); }
int run() {
  return call([] { return g(); });
}
