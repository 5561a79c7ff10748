// nvcc: reject
// error: redeclaration of 'a' with a different type: 'float[]' vs 'int[]'
// NO-TIDY: a test of the verdict alone
// Two extern __shared__ arrays of one name need one type.

template <class T> __global__ void kernel(T *out) {
  extern __shared__ T a[];
  *out = a[0];
}
template __global__ void kernel<int>(int *);
template __global__ void kernel<float>(float *);
