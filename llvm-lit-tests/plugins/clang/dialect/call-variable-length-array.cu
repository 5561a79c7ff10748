// nvcc: reject
// error: device code cannot use a variable-length array
// NO-TIDY: a test of the verdict alone
// Device code cannot have a variable-length array.

__global__ void kernel(int n, int *out) {
  int a[n];
  a[0] = 1;
  *out = a[0];
}
