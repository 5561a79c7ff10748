// nvcc: reject
// error: case value evaluates to 4294967295, which cannot be narrowed to
// NO-TIDY: a test of the verdict alone
// A case value cannot be narrowed.

__device__ int f(int v) {
  switch (v) {
  case 0xffffffff:
    return 1;
  }
  return 0;
}
