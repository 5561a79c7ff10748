// nvcc: reject
// error: cannot be part of a template argument of a kernel: it has no name
// NO-TIDY: a test of the verdict alone
// An unnamed type cannot be a template argument of a kernel.

template <class T> __global__ void kernel(T) {}
struct {
  int v;
} unnamed;
void run() { kernel<<<1, 1>>>(unnamed); }
