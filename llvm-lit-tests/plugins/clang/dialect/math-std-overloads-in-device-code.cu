// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The floating-point and abs overloads of the standard library work in device
// code and keep their result types.

#include <cmath>
#include <cstdlib>
#include <type_traits>
__global__ void kernel(double *out, float f, int i, long long l) {
  static_assert(std::is_same<decltype(std::abs(f)), float>::value,
                "abs(float)");
  static_assert(std::is_same<decltype(abs(l)), long long>::value,
                "abs(long long)");
  static_assert(std::is_same<decltype(sqrt(f)), float>::value, "sqrt(float)");
  static_assert(std::is_same<decltype(std::isnan(f)), bool>::value, "isnan");
  *out = std::abs(f) + abs(l) + sqrt(f) + std::isnan(f) + std::pow(f, i) +
         pow(*out, i) + std::fmax(f, f);
}
