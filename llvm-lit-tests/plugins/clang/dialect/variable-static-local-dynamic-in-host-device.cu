// nvcc: reject
// error: static variable 'a' in device code needs a constant initializer
// NO-TIDY: a test of the verdict alone
// A static local variable of a __host__ __device__ function needs a constant
// initializer.

__host__ __device__ int f() {
  static int a;
  return a++;
}
__host__ __device__ inline int g(int v) {
  static int a = v;
  return a;
}
int run() { return g(1); }
