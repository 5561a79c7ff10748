// nvcc: reject
// error: device code cannot use host variable 'v'
// NO-TIDY: a test of the verdict alone
// Device code cannot read a const host variable that is initialized at run
// time.

int f();
const int v = f();
__global__ void kernel(int *out) { *out = v; }
