// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __shared__ variable may be an unnamed union or volatile.

__global__ void kernel(int *out) {
  __shared__ union {
    int a;
    float b;
  } u;
  volatile __shared__ int v[2];
  __shared__ struct {
    int2 p;
  } s[2];
  *out = u.a + v[0] + s[0].p.x;
}
