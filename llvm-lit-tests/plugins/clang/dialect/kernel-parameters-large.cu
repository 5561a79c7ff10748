// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The parameters of a kernel may exceed 4 KiB.

struct S {
  char a[8000];
};
__global__ void kernel(S) {}
