// nvcc: reject
// error: device code can only copy the value of host constant 'primes'
// NO-TIDY: a test of the verdict alone
// Device code cannot index a namespace-scope constexpr host array with a run-
// time value.

#ifdef FIXED
__device__
#endif
    constexpr int primes[4] = {2, 3, 5, 7};
__global__ void kernel(int *out) { *out = primes[threadIdx.x]; }
