// nvcc: reject
// error: call to global function 'kernel' not configured
// NO-TIDY: a test of the verdict alone
// A kernel needs a launch configuration.

__global__ void kernel() {}
void run() { kernel(); }
