// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An explicit instantiation may name other execution spaces than its template.

template <class T> __host__ __device__ T f(T v) { return v; }
template __device__ int f<int>(int);
template __host__ float f<float>(float);
