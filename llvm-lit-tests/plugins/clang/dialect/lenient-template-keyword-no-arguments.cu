// nvcc: reject
// error: missing 'template' keyword prior to dependent template name 'at'
// NO-TIDY: a test of the verdict alone
// A call with no arguments needs the template keyword.

// clang-format off
template <class T> struct Tile { template <int N> __device__ int at() const { return N; } };
template <class T> __device__ int f(Tile<T> t) { return t.at<2>(); }
__global__ void kernel(int *out) { *out = f(Tile<int>()); }
