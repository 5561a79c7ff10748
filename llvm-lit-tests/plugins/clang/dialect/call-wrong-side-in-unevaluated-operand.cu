// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A function of the other side may be named in sizeof, decltype and noexcept.

__device__ double on_device(int);
short on_host(int);
__global__ void kernel(int *out) {
  decltype(on_host(0)) v = sizeof(on_host(0));
  *out = v;
}
int size() {
  decltype(on_device(0)) v = 0;
  return sizeof(on_device(0)) + v;
}
using DeviceResult = decltype(on_device(0));
static_assert(sizeof(DeviceResult) == 8, "named at namespace scope");
