// Only the device side reads the header.
#ifdef __CUDA_ARCH__
#include "factor.h"

__device__ int scale(int x) { return FACTOR * x; }
#endif
