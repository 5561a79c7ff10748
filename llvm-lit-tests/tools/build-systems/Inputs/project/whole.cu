__global__ void setKernel(int *value) { *value = 7; }

void setOnDevice(int *value) { setKernel<<<1, 1>>>(value); }
