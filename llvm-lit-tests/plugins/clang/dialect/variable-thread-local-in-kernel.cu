// nvcc: reject
// error: device code cannot use thread_local
// NO-TIDY: a test of the verdict alone
// Device code cannot have a thread_local variable.

__global__ void kernel(int *out) {
  thread_local int v;
  *out = v;
}
