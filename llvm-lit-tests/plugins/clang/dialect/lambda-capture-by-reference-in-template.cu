// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot capture by reference
// NO-TIDY: a test of the verdict alone
// An extended lambda is checked even in a template that is never instantiated.

template <class T> void run(T v) {
  auto f = [&] __device__ { return v; };
}
