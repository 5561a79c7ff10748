// nvcc: reject
// error: expected expression
// NO-TIDY: a test of the verdict alone
// The space inside the opening chevrons comes after the second.

// clang-format off
__global__ void kernel() {}
void run() { kernel < << 1, 1 >>> (); }
