// nvcc: reject
// error: use 'template' keyword to treat 'as' as a dependent template name
// NO-TIDY: a test of the verdict alone
// A call with a type as its template argument needs the template keyword.

// clang-format off
template <class T> struct Tile { template <class U> __device__ U as(int v) const { return v; } };
template <class T> __device__ int f(Tile<T> t) { return t.as<int>(1); }
__global__ void kernel(int *out) { *out = f(Tile<int>()); }
