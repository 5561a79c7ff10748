// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may use GNU's extensions.

__global__ void kernel(int2 *out) {
  int2 a = {.x = 1, .y = 2};
  *out = (int2){a.y, ({
                  int t = a.x;
                  t;
                })};
}
