// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Narrowing a non-constant integer to float is accepted.

__device__ float f(int v) {
  float2 p = {v, v};
  return p.x;
}
