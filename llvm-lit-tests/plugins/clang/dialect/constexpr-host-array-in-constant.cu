// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may index a constexpr host array in a constant expression.

constexpr int primes[] = {2, 3};
__global__ void kernel(int *out) {
  constexpr int v = primes[1];
  *out = v;
}
