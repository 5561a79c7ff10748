// nvcc: reject
// error: unknown type name 'CUresult'
// NO-TIDY: a test of the verdict alone
// The implicit include covers the runtime API only, so driver API names need
// <cuda.h>.

#ifdef FIXED
#include <cuda.h>
#endif
CUresult start() { return cuInit(0); }
__global__ void kernel() {}
