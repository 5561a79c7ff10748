// nvcc: reject
// error: use 'template' keyword to treat 'as' as a dependent template name
// NO-TIDY: a test of the verdict alone
// A call with a type among its template arguments needs the template keyword.

// clang-format off
struct Tile { template <class U, int N> __device__ U as() const { return N; } };
template <class T> __device__ int f(T *t) { return t->as<int, 2>(); }
__global__ void kernel(Tile *t, int *out) { *out = f(t); }
