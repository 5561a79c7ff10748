// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The block of a launch may be left out.

__global__ void kernel() {}
void run() { kernel<<<1>>>(); }
