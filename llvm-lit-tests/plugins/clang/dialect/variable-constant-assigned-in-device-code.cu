// nvcc: reject
// error: cannot assign to __constant__ variable 'gain'
// NO-TIDY: a test of the verdict alone
// Device code cannot assign to a __constant__ variable.

#ifdef FIXED
__device__ float gain;
#else
__constant__ float gain;
#endif
__global__ void kernel(float v) { gain = v; }
