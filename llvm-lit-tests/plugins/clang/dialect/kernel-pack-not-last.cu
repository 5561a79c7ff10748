// nvcc: reject
// error: a kernel cannot have a template parameter after a pack
// NO-TIDY: a test of the verdict alone
// The pack of a kernel template must come last.

template <class... A, class B> __global__ void kernel(B, A...) {}
