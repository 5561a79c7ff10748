// nvcc: reject
// error: cannot jump from this goto statement to its label
// NO-TIDY: a test of the verdict alone
// A goto in device code cannot pass an initialization.

__global__ void kernel(int *out) {
  if (*out)
    goto done;
  int v = 1;
  *out = v;
done:;
}
