// nvcc: reject
// error: device code cannot launch a kernel
// NO-TIDY: a test of the verdict alone
// Without -rdc, a __host__ __device__ template cannot launch a kernel.

__global__ void kernel() {}
template <class T> __host__ __device__ void launch(T n) { kernel<<<n, 1>>>(); }
void run() { launch(1); }
