// nvcc: accept
// NO-TIDY: a test of the verdict alone
// nv_exec_check_disable lets a __host__ __device__ function call a __device__
// function.

__device__ int d() { return 1; }
#pragma nv_exec_check_disable
__host__ __device__ int f() { return d(); }
