// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Host code may create an object whose virtual functions are __device__.

struct B {
  __device__ virtual int f();
};
__device__ int B::f() {
  __syncthreads();
  return 0;
}
__global__ void kernel(B b) {}
void run() { kernel<<<1, 1>>>(B()); }
