// Checks that -use_fast_math replaces the float functions and only those.
// RUN: nvcc -use_fast_math -I%support %s -o %t && %run %t

#include "support.h"

#include <cassert>
#include <cmath>

__global__ void compare() {
  float x = 0.1f + threadIdx.x * 0.37f, s, c;
  assert(sinf(x) == __sinf(x) && std::cos(x) == __cosf(x) &&
         tanf(x) == __tanf(x));
  assert(expf(x) == __expf(x) && exp10f(x) == __exp10f(x) &&
         powf(x, x) == __powf(x, x));
  assert(logf(x) == __logf(x) && log2f(x) == __log2f(x) &&
         log10f(x) == __log10f(x));
  sincosf(x, &s, &c);
  assert(s == __sinf(x) && c == __cosf(x));

  // sin(2^100) is -0.8721836054182673.
  float huge = ldexpf(1, 99 + blockDim.y);
  assert(fabs(sin(double(huge)) + 0.8721836054182673) < 1e-15);
}

int main() {
  compare<<<1, 32>>>();
  CHECK(cudaDeviceSynchronize());
}
