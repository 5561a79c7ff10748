// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A call to a static member template of a dependent class may omit the template
// keyword.

// clang-format off
template <class T> struct Tile { template <int N> static __device__ int at(int v) { return N + v; } };
template <class T> __device__ int f() { return Tile<T>::at<2>(1); }
__global__ void kernel(int *out) { *out = f<int>(); }
