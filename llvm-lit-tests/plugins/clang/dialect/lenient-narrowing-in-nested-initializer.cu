// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A nested initializer allows narrowing.

struct P {
  int2 a;
};
struct Q {
  __device__ Q(int2);
};
__device__ void f(unsigned n) {
  P p{{n, n}};
  int2 a[] = {{n, n}};
}
