// nvcc: reject
// error: __device__ function 'g<F>' cannot use __host__ function 'operator()'
// NO-TIDY: a test of the verdict alone
// A __device__ template is checked even if only host code leads to it.

struct F {
  int operator()() const;
};
template <class T> __device__ int g(T f) { return f(); }
template <class T> __host__ __device__ int h(T f) { return g(f); }
int run() { return h(F()); }
