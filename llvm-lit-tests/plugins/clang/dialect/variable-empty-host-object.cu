// nvcc: reject
// error: device code cannot use host variable 'tag'
// NO-TIDY: a test of the verdict alone
// Device code cannot pass a host object, even an empty one.

struct T {};
T tag;
static const T tag2;
__device__ int f(T) { return 1; }
__global__ void kernel(int *out) { *out = f(tag) + f(tag2); }
