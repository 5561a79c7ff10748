// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may call a constexpr member of a constexpr host object.

struct F {
  __device__ int operator()(int v) const { return v; }
};
struct S {
  static constexpr F f{};
  static constexpr int x = 1;
};
struct T {
  int v;
  __device__ constexpr int get() const { return v; }
};
constexpr T t{1};
__global__ void k(int *p) { *p = t.get(); }
