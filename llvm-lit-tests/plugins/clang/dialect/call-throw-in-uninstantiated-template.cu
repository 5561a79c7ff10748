// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __device__ template that is never instantiated may throw.

template <class T> __device__ int g(T v) {
  if (v)
    throw 1;
  return 0;
}
