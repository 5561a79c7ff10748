// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// A built-in trait tells a __device__ lambda that spells out its return type.

void run() {
  auto a = [] __device__ { return 1; };
  auto b = [] __device__() -> int { return 1; };
  static_assert(
      !__nv_is_extended_device_lambda_with_preserved_return_type(decltype(a)),
      "deduced");
  static_assert(
      __nv_is_extended_device_lambda_with_preserved_return_type(decltype(b)),
      "spelled out");
}
