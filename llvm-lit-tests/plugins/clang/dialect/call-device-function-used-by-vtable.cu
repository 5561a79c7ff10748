// nvcc: reject
// error: __device__ function 'g' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A virtual __device__ function is checked if host code creates an object.

int f();
struct S {
  __device__ virtual int g() { return f(); }
};
void run() { S s; }
