// nvcc: reject
// error: an execution space on a lambda needs --extended-lambda
// NO-TIDY: a test of the verdict alone
// A __device__ lambda needs the flag even in a template that is never
// instantiated.

template <class T> void run() {
  auto f = [] __device__ {};
}
