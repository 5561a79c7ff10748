// nvcc: reject
// error: expected ';'
// NO-TIDY: a test of the verdict alone
// A variable declaration still needs typename before a dependent type name.

template <class T> struct Traits {
  using Wide = double;
};
template <class T> __global__ void kernel(T *out) {
#ifdef FIXED
  typename
#endif
      Traits<T>::Wide sum = out[0];
  *out = T(sum + out[1]);
}
template __global__ void kernel<float>(float *);
