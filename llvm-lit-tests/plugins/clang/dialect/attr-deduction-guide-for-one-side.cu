// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A deduction guide may name one execution space.

template <class T> struct Box {
  template <class U> __host__ __device__ Box(U) {}
};
__host__ Box(short) -> Box<int>;
template <class T> __device__ Box(T *) -> Box<T>;

Box onHost(short(1));
static_assert(sizeof(static_cast<Box<int> &>(onHost)) == 1, "deduced");
__global__ void kernel(float *p) {
  Box onDevice(p);
  static_cast<void>(static_cast<Box<float> &>(onDevice));
}
