__device__ int scale(int x);

__global__ void scaleKernel(int *value) { *value = scale(*value); }

void scaleOnDevice(int *value) { scaleKernel<<<1, 1>>>(value); }
