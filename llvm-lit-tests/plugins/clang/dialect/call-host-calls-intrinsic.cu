// nvcc: reject
// error: no matching function for call to '__syncthreads'
// NO-TIDY: a test of the verdict alone
// A host function cannot call a device intrinsic.

void g() { __syncthreads(); }
