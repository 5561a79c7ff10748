// nvcc: reject
// error: 'global' and 'host' attributes are not compatible
// NO-TIDY: a test of the verdict alone
// A function cannot be both __global__ and __host__.

__host__ __global__ void kernel() {}
