// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// Host code may ask for the result of a __device__ lambda that spells it out.

#include <type_traits>
void run() {
  auto f = [] __device__(int) -> float { return 1; };
  static_assert(
      std::is_same<std::invoke_result_t<decltype(f), int>, float>::value,
      "float");
}
