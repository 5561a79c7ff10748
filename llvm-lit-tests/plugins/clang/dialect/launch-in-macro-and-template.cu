// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A launch may stand in a macro, a template, a lambda and a condition's branch.

#define LAUNCH(k, ...) k<<<1, dim3(2, 2)>>>(__VA_ARGS__)
template <class T, int N> __global__ void kernel(T) {}
template <class K> struct S {
  void go(K k, int n) {
    if (n)
      k<<<n, (n > 1 ? 2 : 1)>>>(n);
    else
      [&] { kernel<K, (2 >> 1)><<<1, 1>>>(k); }();
  }
};
void run() {
  LAUNCH((kernel<int, 1>), 1);
  S<void (*)(int)>().go(kernel<int, 1>, 1);
}
