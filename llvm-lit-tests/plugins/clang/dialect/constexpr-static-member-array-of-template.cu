// nvcc: reject
// error: device code can only copy the value of host constant 'a'
// NO-TIDY: a test of the verdict alone
// Device code cannot index a static constexpr array of a class template at run
// time.

struct F {
  __device__ int operator()(int v) const { return v; }
};
template <class T> constexpr F f{};
template <class T> struct S {
  static constexpr int a[2] = {1, 2};
};
template <class T> __global__ void kernel(int *out) { *out = S<T>::a[*out]; }
template __global__ void kernel<int>(int *);
