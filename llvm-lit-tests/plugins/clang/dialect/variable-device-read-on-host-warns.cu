// nvcc: reject
// flags: --Werror=all-warnings
// error: host code cannot read device variable 'v' directly [#20091]
// NO-TIDY: a test of the verdict alone
// Reading a __device__ variable in host code is a warning.

__device__ int v;
int run() { return v; }
