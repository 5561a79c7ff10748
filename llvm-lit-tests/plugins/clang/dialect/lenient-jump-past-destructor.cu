// nvcc: reject
// error: cannot jump from this goto statement to its label
// NO-TIDY: a test of the verdict alone
// Device code cannot jump into the scope of an object with a destructor.

struct S {
  int v;
  __device__ ~S() {}
};
__global__ void kernel(int *out) {
  if (*out)
    goto done;
  S s;
  *out = s.v;
done:;
}
