// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A host template may call a __device__ function that depends on its arguments.

struct F {
  __device__ int operator()() { return 1; }
};
template <class T> int g(T f) { return f(); }
int run() { return g(F()); }
