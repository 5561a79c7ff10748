// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code treats long double as double.

__global__ void kernel(double *out) {
  long double v = *out;
  *out = v * 2.0L;
}
