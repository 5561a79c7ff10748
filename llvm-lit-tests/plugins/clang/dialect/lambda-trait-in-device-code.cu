// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// A lambda in device code is not an extended lambda.

__global__ void kernel() {
  auto a = [] __device__ {};
  static_assert(!__nv_is_extended_device_lambda_closure_type(decltype(a)),
                "not extended");
}
