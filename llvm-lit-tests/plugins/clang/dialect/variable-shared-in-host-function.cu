// nvcc: reject
// error: host code cannot declare __shared__ variable 'a'
// NO-TIDY: a test of the verdict alone
// A host function cannot have a __shared__ variable.

void run() { __shared__ int a; }
