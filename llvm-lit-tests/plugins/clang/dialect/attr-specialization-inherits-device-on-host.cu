// nvcc: reject
// error: __host__ function 'run' cannot use __device__ function 'f<int>'
// NO-TIDY: a test of the verdict alone
// A plain specialization of a __device__ template is not callable from host
// code.

template <class T> __device__ T f(T v) { return v; }
template <> int f<int>(int v) { return v + 1; }
int run() { return f(1); }
