// nvcc: reject
// error: device code cannot use exceptions
// NO-TIDY: a test of the verdict alone
// Device code cannot catch.

__device__ void f() {
  try {
  } catch (...) {
  }
}
