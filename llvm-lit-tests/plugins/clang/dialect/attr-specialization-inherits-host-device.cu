// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A plain specialization of a __host__ __device__ template may call a host
// function.

template <class T> __host__ __device__ T f(T v) { return v; }
int setting();
template <> int f<int>(int v) { return setting(); }
int run() { return f(1); }
