// nvcc: reject
// error: redefinition of 'atomicAdd'
// NO-TIDY: a test of the verdict alone
// The overloaded functions of the headers are not built in, and have one body.

__device__ double atomicAdd(double *, double) { return 0; }
