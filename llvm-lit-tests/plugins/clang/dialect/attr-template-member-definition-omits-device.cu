// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A member of a class template inherits its execution space.

// clang-format off
template <class T> struct S { __host__ __device__ T get() const; template <class U> __device__ U as() const; };
template <class T> T S<T>::get() const { return 1; }
template <class T> template <class U> U S<T>::as() const { return 2; }
__global__ void kernel(int *out) { *out = S<int>().get() + S<int>().as<int>(); }
