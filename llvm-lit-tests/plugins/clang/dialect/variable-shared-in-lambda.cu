// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A lambda in device code may have a __shared__ variable.

template <class T> __global__ void kernel(T *out) {
  [=] {
    __shared__ T a[2];
    *out = a[0];
  }();
}
template __global__ void kernel(int2 *);
