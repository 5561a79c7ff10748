// nvcc: reject
// error: cannot assign to variable 'threadIdx' with const-qualified type
// NO-TIDY: a test of the verdict alone
// threadIdx is read-only.

__global__ void kernel() { threadIdx.x = 1; }
