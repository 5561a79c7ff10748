// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The dimensions of a launch may be braced lists.

__global__ void kernel() {}
void run(unsigned n) { kernel<<<{n, 1}, {8, 8, 1}>>>(); }
