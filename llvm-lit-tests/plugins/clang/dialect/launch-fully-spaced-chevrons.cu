// nvcc: reject
// error: expected expression
// NO-TIDY: a test of the verdict alone
// The chevrons cannot be three separate characters.

// clang-format off
__global__ void kernel() {}
void run() { kernel < < < 1, 1 > > > (); }
