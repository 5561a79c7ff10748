// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A specialized member of a class template inherits its execution space.

template <class T> struct S {
  __device__ T get() { return 0; }
};
template <> int S<int>::get() { return 1; }
__global__ void kernel(int *out) { *out = S<int>().get(); }
