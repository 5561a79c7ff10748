// nvcc: reject
// error: static variable 'a' in device code needs a constant initializer
// NO-TIDY: a test of the verdict alone
// A static local variable in device code needs a constant initializer.

__global__ void kernel(int *out) {
  static int a = *out;
  *out = a;
}
