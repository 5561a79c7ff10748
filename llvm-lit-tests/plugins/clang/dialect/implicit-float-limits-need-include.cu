// nvcc: reject
// error: use of undeclared identifier 'FLT_MAX'
// NO-TIDY: a test of the verdict alone
// FLT_MAX needs its header.

float v = FLT_MAX;
