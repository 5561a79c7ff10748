// nvcc: reject
// error: a kernel cannot have an exception specification
// NO-TIDY: a test of the verdict alone
// A kernel cannot have an exception specification.

template <class... A> __global__ void a(A...) {}
__global__ void b(int = 1) noexcept {}
void run() {
  a<<<1, 1>>>(1, 2.0);
  b<<<1, 1>>>();
}
