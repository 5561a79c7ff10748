// nvcc: reject
// error: a kernel cannot have a parameter of type
// NO-TIDY: a test of the verdict alone
// A kernel cannot have a std::initializer_list parameter.

#include <initializer_list>
__global__ void kernel(std::initializer_list<int>) {}
