// nvcc: reject
// error: a kernel cannot have a parameter of type 'va_list' (aka 'char *')
// NO-TIDY: a test of the verdict alone
// A kernel cannot have a va_list parameter.

#include <cstdarg>
__global__ void kernel(va_list) {}
