// nvcc: reject
// error: non-virtual member function marked 'override' hides virtual member
// NO-TIDY: a test of the verdict alone
// An override in a class template must keep its execution space.

template <class T> struct B {
  virtual __device__ int f() { return 0; }
};
template <class T> struct D : B<T> {
  int f() override { return 1; }
};
D<int> d;
