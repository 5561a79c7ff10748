// nvcc: reject
// error: __host__ function 'g' cannot use __device__ function 'f'
// NO-TIDY: a test of the verdict alone
// A host template cannot call a __device__ function, even if it is never
// instantiated.

__device__ int f() { return 1; }
template <class T> T g() { return f(); }
