// nvcc: reject
// error: variable has incomplete type 'S'
// NO-TIDY: a test of the verdict alone
// A template that is never instantiated cannot have a variable of an incomplete
// type.

struct S;
template <class T> __device__ int f() {
  S s;
  return sizeof(S);
}
