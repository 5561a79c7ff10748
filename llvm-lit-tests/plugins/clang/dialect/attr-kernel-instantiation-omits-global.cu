// nvcc: reject
// error: explicit instantiation of 'kernel' does not refer to a function
// NO-TIDY: a test of the verdict alone
// An explicit instantiation of a kernel must repeat __global__.

template <class T> __global__ void kernel(T *out) { *out = 0; }
template void kernel<int>(int *);
