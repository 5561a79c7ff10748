// nvcc: reject
// error: the parameters of kernel 'kernel' take 32768 bytes
// NO-TIDY: a test of the verdict alone
// The parameters of a kernel have 32764 bytes.

struct S {
  char a[32768];
};
__global__ void kernel(S) {}
