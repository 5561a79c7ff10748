// nvcc: accept
// flags: -std=c++17
// NO-TIDY: a test of the verdict alone
// The register storage class is still accepted in C++17.

__global__ void kernel(float *out) {
  register float sum = 0;
  for (register int i = 0; i < 4; ++i)
    sum += out[i];
  *out = sum;
}
