// nvcc: reject
// error: zero-length arrays are not permitted in HIP device code
// NO-TIDY: a test of the verdict alone
// Device code cannot have an array of no elements.

__global__ void kernel(int2 *out) {
  int2 a = {.x = 1, .y = 2};
  *out = (int2){a.y, ({
                  int t = a.x;
                  t;
                })};
  typeof(a) b = a;
  int z[0];
}
