// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ template that only a kernel uses may hold PTX.

template <class T> __host__ __device__ T f(T v) {
  asm("abs.f32 %0, %0;" : "+f"(v));
  return v;
}
__global__ void kernel(float *out) { *out = f(*out); }
