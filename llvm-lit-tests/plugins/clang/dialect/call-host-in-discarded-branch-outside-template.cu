// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A discarded statement outside a template may call a host function.

int f();
__global__ void kernel(int *out) {
  if constexpr (false)
    *out = f();
}
