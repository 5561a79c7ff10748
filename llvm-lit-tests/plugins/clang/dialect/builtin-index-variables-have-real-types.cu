// nvcc: accept
// NO-TIDY: a test of the verdict alone
// threadIdx and blockIdx are uint3 objects, and blockDim and gridDim are dim3
// objects.

#include <type_traits>
template <class V> __device__ unsigned sum(V v) { return v.x + v.y + v.z; }
__global__ void kernel(unsigned *out) {
  static_assert(std::is_same<std::decay_t<decltype(threadIdx)>, uint3>::value,
                "uint3");
  static_assert(std::is_same<std::decay_t<decltype(gridDim)>, dim3>::value,
                "dim3");
  auto block = blockIdx;
  dim3 thread = threadIdx;
  *out = sum(blockDim) + sum(block) + sum(thread);
}
