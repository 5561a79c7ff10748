// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Comparisons may be chained.

int run(int a, int b, int c) { return a < b < c; }
