// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The lambda traits exist without the flag.

static_assert(!__nv_is_extended_device_lambda_closure_type(int),
              "not a lambda");
