// nvcc: reject
// flags: --Werror=all-warnings
// error: __host__ __device__ function 'g<F>' uses __host__ function
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ template is checked as device code even if only host
// code uses it.

struct F {
  int operator()();
};
template <class T> __host__ __device__ int g(T f) { return f(); }
int run() { return g(F()); }
