// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __constant__ variable allows a constant that does not fit.

__constant__ char t[] = {200};
