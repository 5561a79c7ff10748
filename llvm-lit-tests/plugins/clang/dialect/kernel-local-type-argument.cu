// nvcc: reject
// error: 'L' cannot be part of a template argument of a kernel: it is local
// NO-TIDY: a test of the verdict alone
// A type local to a host function cannot be a template argument of a kernel.

template <class T> __global__ void kernel(T) {}
void run() {
  struct L {};
  kernel<<<1, 1>>>(L());
}
