// nvcc: reject
// error: unknown type name 'uint32_t'
// NO-TIDY: a test of the verdict alone
// uint32_t needs its header.

uint32_t v;
