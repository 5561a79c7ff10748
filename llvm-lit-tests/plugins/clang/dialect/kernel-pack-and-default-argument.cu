// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A kernel may have a pack and default arguments.

template <class... A> __global__ void a(A...) {}
__global__ void b(int = 1) {}
void run() {
  a<<<1, 1>>>(1, 2.0);
  b<<<1, 1>>>();
}
