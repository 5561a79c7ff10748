// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// The warning about a host call has numbers too.

#pragma nv_diag_suppress 20011, 20014
int f();
__host__ __device__ int g() { return f(); }
