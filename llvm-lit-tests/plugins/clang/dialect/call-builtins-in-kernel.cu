// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may use the common GNU builtins.

__global__ void kernel(int *out) {
  if (__builtin_expect(*out, 0))
    __builtin_unreachable();
  __builtin_assume(*out == 0);
  __builtin_memcpy(out, out + 1, 4);
}
