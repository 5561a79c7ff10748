// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An update of a member of a __constant__ object is not an error.

__constant__ int2 c;
__global__ void kernel() { ++c.x; }
