// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may use abstract classes, and multiple and virtual inheritance.

struct A {
  __device__ virtual int a() = 0;
  __device__ virtual ~A() {}
};
struct B {
  __device__ virtual int b() { return 1; }
};
struct C : virtual A, B {
  __device__ int a() override { return 2; }
};
template <class T> struct D final : C {
  __device__ int b() override { return threadIdx.x; }
};
__global__ void kernel(int *out) {
  D<int> d;
  B *b = &d;
  A *a = new C;
  *out = b->b() + a->a();
  delete a;
}
void run() {
  D<float> *p = nullptr;
  kernel<<<1, 1>>>((int *)p);
}
