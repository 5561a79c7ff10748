// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// A built-in trait tells an extended __device__ lambda from other closure
// types.

void run() {
  auto plain = [] { return 0; };
  auto device = [] __device__() { return 1; };
  auto both = [] __host__ __device__() { return 2; };
  static_assert(!__nv_is_extended_device_lambda_closure_type(decltype(plain)),
                "plain");
  static_assert(__nv_is_extended_device_lambda_closure_type(decltype(device)),
                "device");
  static_assert(!__nv_is_extended_device_lambda_closure_type(decltype(both)),
                "both");
}
