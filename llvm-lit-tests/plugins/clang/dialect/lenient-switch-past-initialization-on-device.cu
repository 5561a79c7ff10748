// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A case label in device code may follow the initialization of a scalar.

__global__ void kernel(int *out) {
  switch (*out) {
  case 0:
    int v = 1;
    *out = v;
    break;
  case 1:
    *out = 2;
  }
}
