// nvcc: reject
// error: a kernel cannot have a parameter of type 'int &&'
// NO-TIDY: a test of the verdict alone
// A kernel template cannot be instantiated with an rvalue reference parameter.

template <class T> __global__ void kernel(T &&out) {}
void run() { kernel<<<1, 1>>>(1); }
