// nvcc: reject
// error: 'C::P' cannot be part of a template argument of a kernel: it is
// NO-TIDY: a test of the verdict alone
// A private type cannot be a template argument of a kernel.

template <class T> __global__ void kernel(T) {}
class C {
  struct P {};

public:
  static void run() { kernel<<<1, 1>>>(P()); }
};
void run() { C::run(); }
