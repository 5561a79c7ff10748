// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function 'scale'
// NO-TIDY: a test of the verdict alone
// Overload resolution ignores execution spaces, so device code that best
// matches a host overload is an error.

float scale(float v);
__device__ double scale(double v) { return v * 2; }
__global__ void kernel(float *out) {
#ifdef FIXED
  *out = scale(double(*out));
#else
  *out = scale(*out);
#endif
}
