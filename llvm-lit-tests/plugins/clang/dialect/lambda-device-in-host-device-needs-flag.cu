// nvcc: reject
// error: an execution space on a lambda needs --extended-lambda
// NO-TIDY: a test of the verdict alone
// A __device__ lambda in a __host__ __device__ function needs the flag.

__host__ __device__ void run() {
  auto f = [] __device__ {};
}
