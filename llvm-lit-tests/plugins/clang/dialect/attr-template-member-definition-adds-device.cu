// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The definition of a member of a class template may add __device__.

template <class T> struct S {
  T get() const;
};
template <class T> __host__ __device__ T S<T>::get() const { return 1; }
__global__ void kernel(int *out) { *out = S<int>().get(); }
