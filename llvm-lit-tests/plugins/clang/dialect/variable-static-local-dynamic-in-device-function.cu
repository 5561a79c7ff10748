// nvcc: reject
// error: static variable 'a' in device code needs a constant initializer
// NO-TIDY: a test of the verdict alone
// A static local variable of a __device__ function needs a constant
// initializer.

__device__ int f(int v) {
  static int a = v;
  return a;
}
