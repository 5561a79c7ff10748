// nvcc: reject
// error: __launch_bounds__ is only allowed on a kernel
// NO-TIDY: a test of the verdict alone
// __launch_bounds__ is for kernels.

__device__ void __launch_bounds__(64) f() {}
