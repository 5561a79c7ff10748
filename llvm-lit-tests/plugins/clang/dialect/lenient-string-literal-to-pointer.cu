// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A string literal converts to char *.

__device__ char f() {
  char *p = "a";
  return *p;
}
