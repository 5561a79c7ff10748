// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A temporary with a constructor allows narrowing.

void f(int n) { dim3 g = dim3{n, n}; }
