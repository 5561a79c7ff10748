// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot be inside a private or
// NO-TIDY: a test of the verdict alone
// The place of an extended lambda is checked even in a template that is never
// instantiated.

template <class F> __global__ void k(F f) { f(); }
template <class T> struct S {
private:
  void run() {
    k<<<1, 1>>>([] __device__ {});
  }

public:
  void go() {}
};
template <class T> auto r2(T) {
  k<<<1, 1>>>([] __device__ {});
}
void f() { S<int>().go(); }
