// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A friend template of a class template need not repeat the execution space.

template <class T> class S;
template <class T> __device__ T peek(S<T>);
template <class T> class S {
  T v;
  template <class U> friend U peek(S<U>);
};
template <class T> __device__ T peek(S<T> s) { return s.v; }
__global__ void kernel(S<int> s, int *out) { *out = peek(s); }
