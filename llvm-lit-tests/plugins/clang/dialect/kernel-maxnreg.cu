// nvcc: accept
// NO-TIDY: a test of the verdict alone
// __maxnreg__ is accepted.

__global__ void __maxnreg__(32) kernel() {}
