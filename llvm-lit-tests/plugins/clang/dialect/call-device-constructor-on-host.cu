// nvcc: reject
// error: __host__ function 'run' cannot use __device__ function 'S'
// NO-TIDY: a test of the verdict alone
// Host code cannot run a __device__ constructor.

struct S {
  __device__ S() {}
};
void run() { S s; }
