// nvcc: reject
// flags: --extended-lambda
// error: an extended lambda cannot depend on type 'L': it is local to a host
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot capture a variable of a local type.

void run() {
  struct L {
    int v;
  } l{};
  auto f = [=] __device__ { return l.v; };
}
