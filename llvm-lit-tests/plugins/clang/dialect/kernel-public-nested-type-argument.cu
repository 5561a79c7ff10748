// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A public nested type may be a template argument of a kernel.

template <class T> __global__ void kernel(T) {}
class C {
protected:
  struct P {};

public:
  enum E { X };
  static void run() { kernel<<<1, 1>>>(X); }
};
template <class T> __global__ void k2(T) {}
enum { U };
void run() {
  enum L { Y };
  k2<<<1, 1>>>((int)Y);
  C::run();
}
