// nvcc: reject
// error: 'constant' and 'shared' attributes are not compatible
// NO-TIDY: a test of the verdict alone
// A variable has one memory space.

__shared__ __constant__ int a;
