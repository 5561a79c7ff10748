// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Host code reads and writes a __device__ variable with a warning.

__device__ int v;
int run() {
  v = 1;
  return v;
}
