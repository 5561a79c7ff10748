// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A class may have __device__ allocation functions, and a host class managed
// ones.

struct S {
  __device__ static void *operator new(size_t n) { return malloc(n); }
  __device__ static void operator delete(void *p) { free(p); }
  int v;
};
struct M {
  void *operator new(size_t n) {
    void *p;
    cudaMallocManaged(&p, n);
    return p;
  }
  void operator delete(void *p) { cudaFree(p); }
};
__global__ void kernel() {
  delete new S;
  delete[] new int[2];
}
void run() { delete new M; }
