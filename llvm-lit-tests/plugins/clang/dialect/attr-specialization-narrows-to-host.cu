// nvcc: reject
// error: device code cannot use exceptions
// NO-TIDY: a test of the verdict alone
// A __host__ specialization of a __host__ __device__ template is still device
// code.

int setting();
template <class T> __host__ __device__ T f(T v) { return v; }
template <> __host__ int f<int>(int v) {
  if (v)
    throw 1;
  return setting();
}
int on_host() { return f(1); }
