// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Detection by SFINAE sees functions of both sides.

struct F {
  __device__ long operator()(int);
};
struct G {
  short operator()(int);
};
template <class T> auto result(T f) -> decltype(f(0));
void run() { static_assert(sizeof(result(F())) == 8, "device"); }
__global__ void kernel() {
  static_assert(sizeof(decltype(G()(0))) == 2, "host");
}
