// nvcc: reject
// error: a kernel cannot be a member function
// NO-TIDY: a test of the verdict alone
// A kernel cannot be declared as a static member of a class template.

template <class T> struct S {
  static __global__ void kernel(T *);
};
