// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A kernel may return a dependent void.

#include <type_traits>
template <class T>
__global__ typename std::enable_if<sizeof(T) == 4>::type kernel(T) {}
void run() { kernel<<<1, 1>>>(1); }
