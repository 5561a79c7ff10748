// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot capture an element of a pack
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot capture an element of a pack.

template <class... A> void run(A... a) {
  auto f = [=] __device__ { return (a + ...); };
}
void go() { run(1, 2); }
