// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Narrowing a non-constant double to float is accepted.

__device__ float f(double v) {
  float2 p = {v, v};
  float q{v};
  return p.x + q;
}
