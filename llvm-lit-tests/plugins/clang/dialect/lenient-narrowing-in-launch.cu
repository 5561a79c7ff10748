// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The braced dimensions of a launch allow narrowing.

__global__ void k() {}
void f(int n) { k<<<{n, n}, 1>>>(); }
