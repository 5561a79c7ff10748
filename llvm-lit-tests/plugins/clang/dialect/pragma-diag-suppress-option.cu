// nvcc: accept
// flags: --Werror=all-warnings --diag-suppress=177
// NO-TIDY: a test of the verdict alone
// An option silences a warning by its number.

__global__ void kernel(int *out) {
  int unused;
  *out = 1;
}
