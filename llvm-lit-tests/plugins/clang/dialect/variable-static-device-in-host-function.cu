// nvcc: reject
// error: host code cannot declare __device__ variable 'a'
// NO-TIDY: a test of the verdict alone
// A host function cannot have a static __device__ variable.

void run() { static __device__ int a; }
