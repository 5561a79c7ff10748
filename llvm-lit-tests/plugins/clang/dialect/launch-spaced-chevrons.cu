// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The launch chevrons may be written with spaces inside them.

// clang-format off
template <class T> __global__ void kernel(T *out) { *out = 0; }
void run(int *out) {
  kernel<int> << <1, 32 >> > (out);
  kernel << < 1, 32, 0, 0 >> > (out);
}
