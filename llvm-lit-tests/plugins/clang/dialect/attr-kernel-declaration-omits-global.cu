// nvcc: reject
// error: __global__ function 'kernel' cannot overload __host__ function
// NO-TIDY: a test of the verdict alone
// A host function cannot be redeclared as a kernel.

void kernel(int *);
__global__ void kernel(int *out) { *out = 1; }
