// nvcc: reject
// error: an execution space on a lambda needs --extended-lambda
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ lambda in host code needs the flag.

void run() {
  auto f = [] __host__ __device__ {};
}
