// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An explicit specialization of a kernel need not repeat __global__.

template <class T> __global__ void kernel(T *) {}
template <> void kernel<int>(int *out) { *out = 1; }
void run() { kernel<int><<<1, 1>>>(0); }
