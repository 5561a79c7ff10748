// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot be inside a private or
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot be inside a member of a private class.

class S {
  struct P {
    void run() {
      auto f = [] __device__ {};
    }
  };
};
