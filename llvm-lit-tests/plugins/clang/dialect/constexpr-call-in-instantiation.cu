// nvcc: reject
// error: __global__ function 'kernel<int>' needs --expt-relaxed-constexpr to
// NO-TIDY: a test of the verdict alone
// An instantiated kernel cannot call a host constexpr function.

#include <limits>
template <class T> __global__ void kernel(T *out) {
  constexpr T n = std::numeric_limits<T>::max();
  *out = n;
}
template __global__ void kernel(int *);
