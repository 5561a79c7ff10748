// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Spaced and plain chevrons may be mixed, around shifts and templates.

// clang-format off
template <class T> struct N { static constexpr int v = 1; };
__global__ void kernel() {}
void run(int n) { kernel<<<n >> 1, N<N<int>>::v >> >(); kernel << <N<N<N<int>> >::v, (n << 1)>>>(); }
