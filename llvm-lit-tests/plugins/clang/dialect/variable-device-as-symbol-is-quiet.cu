// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// Host code may pass a __device__ variable as a symbol.

__device__ int v;
__constant__ int c[2];
void run(int *p) {
  cudaMemcpyToSymbol(v, p, 4);
  cudaMemcpyToSymbol(c, p, sizeof c);
}
