// nvcc: reject
// error: no viable conversion from 'S' to 'int'
// NO-TIDY: a test of the verdict alone
// A template that is never instantiated cannot have a bad conversion.

struct S {};
template <class T> __device__ int f(S s) {
  int v = s;
  return s;
}
