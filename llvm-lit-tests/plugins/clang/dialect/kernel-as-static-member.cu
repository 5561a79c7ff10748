// nvcc: reject
// error: a kernel cannot be a member function
// NO-TIDY: a test of the verdict alone
// A kernel cannot be a member function, even a static one.

#ifdef FIXED
namespace Ops {
__global__ void clear(int *out) { *out = 0; }
} // namespace Ops
#else
struct Ops {
  static __global__ void clear(int *out) { *out = 0; }
};
#endif
void run(int *out) { Ops::clear<<<1, 1>>>(out); }
