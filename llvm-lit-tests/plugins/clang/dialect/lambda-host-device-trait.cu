// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// A built-in trait tells an extended __host__ __device__ lambda from other
// types.

template <class T>
constexpr bool both = __nv_is_extended_host_device_lambda_closure_type(T);
void run() {
  auto a = [] {};
  auto b = [] __device__ {};
  auto c = [] __host__ __device__ {};
  static_assert(!both<decltype(a)> && !both<decltype(b)> && both<decltype(c)> &&
                    !both<int>,
                "only c");
}
