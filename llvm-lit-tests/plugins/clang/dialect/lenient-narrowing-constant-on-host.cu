// nvcc: reject
// error: constant expression evaluates to -1 which cannot be narrowed to
// NO-TIDY: a test of the verdict alone
// Narrowing a constant that does not fit is an error in host code.

void run() { unsigned a[] = {-1}; }
