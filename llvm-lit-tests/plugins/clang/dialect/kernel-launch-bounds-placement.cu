// nvcc: accept
// NO-TIDY: a test of the verdict alone
// __launch_bounds__ takes dependent constant expressions and may stand before
// or after the return type.

template <int Warps> struct Shape {
  static constexpr int threads = 32 * Warps;
};
template <class S>
__launch_bounds__(S::threads, S::threads > 64 ? 1 : 2) __global__
    void before(int *p) {
  *p = 0;
}
template <class S> __global__ void __launch_bounds__(S::threads) after(int *p) {
  *p = 1;
}
void run(int *p) {
  before<Shape<2>><<<1, 64>>>(p);
  after<Shape<4>><<<1, 128>>>(p);
}
