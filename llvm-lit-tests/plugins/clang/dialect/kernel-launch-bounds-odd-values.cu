// nvcc: accept
// NO-TIDY: a test of the verdict alone
// __launch_bounds__ may be zero or above the limit.

__global__ void __launch_bounds__(0) a() {}
__global__ void __launch_bounds__(2048, 64) b() {}
template <int A, int B> constexpr int sum = A + B;
__global__ void __launch_bounds__(sum<32, 32>, 0) c();
__global__ void c() {}
