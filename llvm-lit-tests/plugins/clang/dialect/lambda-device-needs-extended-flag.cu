// nvcc: reject
// error: an execution space on a lambda needs --extended-lambda
// NO-TIDY: a test of the verdict alone
// Without --extended-lambda, a lambda in host code cannot be annotated
// __device__.

template <class F> __global__ void apply(F f, int *out) { *out = f(*out); }
struct AddOne {
  __device__ int operator()(int v) const { return v + 1; }
};
void run(int *out) {
#ifdef FIXED
  apply<<<1, 1>>>(AddOne{}, out);
#else
  apply<<<1, 1>>>([] __device__(int v) { return v + 1; }, out);
#endif
}
