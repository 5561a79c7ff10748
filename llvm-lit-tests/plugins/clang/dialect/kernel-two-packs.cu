// nvcc: reject
// error: a kernel cannot have a template parameter after a pack
// NO-TIDY: a test of the verdict alone
// A kernel template has at most one pack.

template <class...> struct L {};
template <class... A, class... B> __global__ void kernel(L<A...>, L<B...>) {}
