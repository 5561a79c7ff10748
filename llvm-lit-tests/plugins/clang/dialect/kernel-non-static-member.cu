// nvcc: reject
// error: kernel function 'kernel' must be a free function or static member
// NO-TIDY: a test of the verdict alone
// A kernel cannot be a member function.

struct S {
  __global__ void kernel() {}
};
