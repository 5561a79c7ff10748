// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may read a constexpr pointer to a string.

constexpr const char *name = "ab";
__global__ void kernel(char *out) { *out = name[*out]; }
