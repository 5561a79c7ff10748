// nvcc: reject
// error: __grid_constant__ is only allowed on const-qualified kernel
// NO-TIDY: a test of the verdict alone
// A __grid_constant__ parameter must be const.

struct Params {
  int table[16];
};
#ifdef FIXED
__global__ void kernel(const __grid_constant__ Params p, int *out) {
  *out = p.table[threadIdx.x];
}
#else
__global__ void kernel(__grid_constant__ Params p, int *out) {
  *out = p.table[threadIdx.x];
}
#endif
