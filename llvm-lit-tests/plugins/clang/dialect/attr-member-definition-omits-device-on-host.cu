// nvcc: reject
// error: __host__ function 'on_host' cannot use __device__ function 'get'
// NO-TIDY: a test of the verdict alone
// A __device__ member with a plain out-of-line definition is not callable from
// host code.

struct S {
  __device__ int get() const;
};
int S::get() const { return 1; }
int on_host() { return S().get(); }
