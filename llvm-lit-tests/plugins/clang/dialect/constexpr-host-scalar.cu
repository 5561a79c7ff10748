// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may read a constant host scalar.

constexpr float a = 1.5f;
const int b = 2;
const double c = 2.5;
struct S {
  static constexpr int d = 3;
  static const int e = 4;
};
__global__ void kernel(float *out) { *out = a + b + c + S::d + S::e; }
