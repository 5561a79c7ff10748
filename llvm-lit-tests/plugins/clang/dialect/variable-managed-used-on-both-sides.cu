// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __managed__ variable is readable and writable from host and device code
// without __device__.

__managed__ int hits = 3;
__global__ void kernel() { atomicAdd(&hits, 1); }
int run() {
  hits = 0;
  kernel<<<1, 8>>>();
  cudaDeviceSynchronize();
  return hits;
}
