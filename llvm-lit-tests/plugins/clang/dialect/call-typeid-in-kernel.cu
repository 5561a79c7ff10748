// nvcc: reject
// error: device code cannot use typeid
// NO-TIDY: a test of the verdict alone
// Device code cannot use typeid.

#include <typeinfo>
__global__ void kernel(const void **out) { *out = &typeid(int); }
