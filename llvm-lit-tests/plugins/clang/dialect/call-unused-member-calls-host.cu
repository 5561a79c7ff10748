// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __device__ member that nothing uses may call a host function.

int f();
struct S {
  __device__ int g() { return f(); }
};
