// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A case label in device code may follow the initialization of an aggregate.

__device__ void f(int *out) {
  switch (*out) {
  case 0:
    int2 v = {1, 2};
    *out = v.x;
    break;
  default:
    *out = 2;
  }
}
