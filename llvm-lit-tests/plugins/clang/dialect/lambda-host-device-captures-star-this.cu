// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ lambda may capture *this.

struct S {
  int v;
  void run() {
    auto f = [*this] __host__ __device__ { return v; };
  }
};
