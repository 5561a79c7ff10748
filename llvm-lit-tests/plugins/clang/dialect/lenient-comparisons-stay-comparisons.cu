// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A data member that shares its name with a member template is still compared.

// clang-format off
struct Tile { template <int N> __device__ int at(int) const; };
struct Cursor { int at; };
__device__ int both(bool a, bool b) { return a && b; }
template <class T> __device__ int f(T t, int n) { return both(t.at < 2, n > (1)); }
__global__ void kernel(int *out) { *out = f(Cursor{1}, 2); }
