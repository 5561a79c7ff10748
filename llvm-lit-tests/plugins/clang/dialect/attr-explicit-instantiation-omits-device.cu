// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An explicit instantiation need not repeat the execution-space attributes of
// its template.

template <class T> __device__ T square(T v) { return v * v; }
template float square<float>(float);
template <class T> __global__ void kernel(T *out) { *out = square(*out); }
template __global__ void kernel<float>(float *);
