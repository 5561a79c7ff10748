// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The "n" constraint takes a template constant and the "C" constraint splices
// in a constant string.

template <bool Up> struct Rounding {
  static constexpr char text[] = ".rz";
};
template <> struct Rounding<true> {
  static constexpr char text[] = ".rp";
};
template <bool Up> __device__ float product(float a, float b) {
  asm("mul%2.f32 %0, %0, %1;" : "+f"(a) : "f"(b), "C"(Rounding<Up>::text));
  return a;
}
__global__ void kernel(float *out) { *out = product<true>(out[0], out[1]); }
