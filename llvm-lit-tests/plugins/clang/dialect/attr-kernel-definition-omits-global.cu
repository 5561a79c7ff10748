// nvcc: reject
// error: __host__ function 'kernel' cannot overload __global__ function
// NO-TIDY: a test of the verdict alone
// The definition of a kernel must repeat __global__.

__global__ void kernel(int *);
void kernel(int *out) { *out = 1; }
void run() { kernel<<<1, 1>>>(0); }
