// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Anonymous structs and flexible arrays are accepted.

struct S {
  union {
    struct {
      float x, y;
    };
    float v[2];
  };
  int rest[];
};
__global__ void kernel(S *s) { s->x = s->v[1] + s->rest[0]; }
