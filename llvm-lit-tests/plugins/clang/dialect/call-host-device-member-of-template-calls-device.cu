// nvcc: reject
// error: __host__ __device__ function 'g' cannot use __device__ function 'f'
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ member of a class template cannot call a __device__
// function by name.

__device__ int f() { return 1; }
template <class T> struct S {
  __host__ __device__ int g() { return f(); }
};
template struct S<int>;
int run() { return S<int>().g(); }
