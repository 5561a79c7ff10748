// nvcc: reject
// error: unknown type name '__half'
// NO-TIDY: a test of the verdict alone
// __half needs its header.

__half v;
