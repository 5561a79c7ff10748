// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The commas between outputs are optional.

__global__ void kernel(int *out, long v) {
  asm("mov.b64 {%0, %1}, %2;" : "=r"(out[0]) "=r"(out[1]) : "l"(v));
}
