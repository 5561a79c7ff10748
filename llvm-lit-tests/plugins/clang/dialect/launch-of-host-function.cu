// nvcc: reject
// error: kernel call to non-global function 'f'
// NO-TIDY: a test of the verdict alone
// Only a kernel can be launched.

void f() {}
void run() { f<<<1, 1>>>(); }
