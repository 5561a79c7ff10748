// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Narrowing a non-constant integer in a braced initializer of a variable is a
// warning, not an error.

__global__ void kernel(int2 *out) {
  int2 cell = {threadIdx.x, threadIdx.y};
  *out = cell;
}
void run(int2 *out, int n) {
  dim3 grid{n, n};
  kernel<<<grid, 1>>>(out);
}
