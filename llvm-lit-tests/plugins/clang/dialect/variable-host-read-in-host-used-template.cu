// nvcc: reject
// error: device code cannot use host variable 'v'
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ template that only host code uses cannot read a host
// variable.

int v;
template <class T> __host__ __device__ int g(T) { return v; }
int run() { return g(1); }
