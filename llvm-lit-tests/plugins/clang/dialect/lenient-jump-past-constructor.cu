// nvcc: reject
// error: cannot jump from this goto statement to its label
// NO-TIDY: a test of the verdict alone
// Device code cannot jump past a constructor.

struct S {
  int v;
  __device__ S() : v(1) {}
};
__global__ void kernel(int *out) {
  if (*out)
    goto done;
  S s;
  *out = s.v;
done:;
}
