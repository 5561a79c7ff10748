// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A function first declared without attributes may be defined __host__
// __device__ and is then callable from both sides.

float halve(float v);
__host__ __device__ float halve(float v) { return v * 0.5f; }
__global__ void kernel(float *out) { *out = halve(*out); }
float on_host() { return halve(3.0f); }
