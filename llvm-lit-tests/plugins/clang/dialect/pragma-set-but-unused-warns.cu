// nvcc: reject
// flags: --Werror=all-warnings
// error: variable 'v' set but not used [#550]
// NO-TIDY: a test of the verdict alone
// A variable that is only set is a warning.

__global__ void kernel() {
  int v;
  v = 1;
}
