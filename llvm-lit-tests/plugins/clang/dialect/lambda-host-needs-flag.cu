// nvcc: reject
// error: an execution space on a lambda needs --extended-lambda
// NO-TIDY: a test of the verdict alone
// A __host__ lambda needs the flag.

void run() {
  auto f = [] __host__ {};
}
