// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// The lambda traits look through const but not through references.

void run() {
  auto a = [] __device__ {};
  static_assert(__nv_is_extended_device_lambda_closure_type(const decltype(a)),
                "const");
  static_assert(!__nv_is_extended_device_lambda_closure_type(decltype(a) &),
                "reference");
}
