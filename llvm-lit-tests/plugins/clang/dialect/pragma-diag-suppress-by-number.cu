// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// The nv_diag_suppress pragma silences a warning by its number between a push
// and a pop.

#ifndef __NVCC_DIAG_PRAGMA_SUPPORT__
#error diagnostic pragmas must be announced
#endif
#pragma nv_diagnostic push
#pragma nv_diag_suppress 177
__global__ void kernel(int *out) {
  int unused;
  *out = 1;
}
#pragma nv_diagnostic pop
