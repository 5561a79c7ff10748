// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot be inside a member of a local
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot be inside a member of a local class.

void run() {
  struct L {
    void go() {
      auto f = [] __device__ {};
    }
  };
}
