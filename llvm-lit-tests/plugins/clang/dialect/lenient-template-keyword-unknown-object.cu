// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A call on an object of a template parameter's type may omit the template
// keyword.

// clang-format off
struct Tile { template <int N> __device__ int at(int v) const { return N + v; } };
template <class T> __device__ int f(T t) { return t.at<2>(1); }
__global__ void kernel(int *out) { *out = f(Tile()); }
