// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Narrowing a non-constant float to an integer is accepted.

__device__ int f(float v) {
  int2 p = {v, v};
  return p.x;
}
