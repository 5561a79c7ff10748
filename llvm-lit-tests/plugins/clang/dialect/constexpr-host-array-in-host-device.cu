// nvcc: reject
// error: device code can only copy the value of host constant 'a'
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function cannot index a constexpr host array at run
// time.

constexpr int a[2] = {1, 2};
__host__ __device__ int at(int i) { return a[i]; }
