// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A class with __device__ members may be instantiated explicitly.

template <class T> struct S {
  __device__ T f(T v) {
    __syncthreads();
    __shared__ T s;
    asm("abs.f32 %0, %0;" : "+f"(v));
    return v + s;
  }
};
template struct S<float>;
template <class T> __device__ T g(T v) { return __popc(v); }
template int g(int);
template <> long g(long v) {
  __syncthreads();
  return v;
}
