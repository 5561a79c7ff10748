// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A kernel may be launched through a pointer.

template <class T> __global__ void kernel(T) {}
void run() {
  void (*p)(int) = kernel<int>;
  p<<<1, 1>>>(1);
  (*p)<<<1, 1, 0, nullptr>>>(2);
}
