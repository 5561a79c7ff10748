// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// A diagnostic pragma takes names, lists and an equals sign.

#pragma nv_diag_suppress = declared_but_not_referenced, 550
__global__ void kernel() {
  int unused, v;
  v = 1;
}
