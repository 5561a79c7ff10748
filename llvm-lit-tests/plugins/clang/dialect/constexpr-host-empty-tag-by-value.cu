// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may pass an empty constexpr host object by value.

struct Tag {};
constexpr Tag tag{};
__device__ int f(Tag) { return 1; }
__global__ void kernel(int *out) { *out = f(tag); }
