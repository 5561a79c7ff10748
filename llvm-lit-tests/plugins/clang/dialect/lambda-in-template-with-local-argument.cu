// nvcc: reject
// flags: --extended-lambda
// error: an extended lambda cannot depend on type 'L': it is local to a host
// NO-TIDY: a test of the verdict alone
// The function around an extended lambda cannot be instantiated with a local
// type.

template <class T> void run(T) {
  auto f = [] __device__ {};
}
void go() {
  struct L {};
  run(L());
}
