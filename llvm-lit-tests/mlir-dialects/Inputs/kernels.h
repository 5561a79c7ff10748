// Plain C++ that is compiled both for the host and, by Clang's NVPTX back end, to PTX.

#pragma once

struct Shape {
  short sides;
  double length;
  char name[5];
};

static unsigned twice(unsigned x) { return 2 * x; }
static unsigned scramble(unsigned x) {
  return __builtin_bswap32(x) ^ __builtin_clz(x | 1);
}
static unsigned (*const steps[])(unsigned) = {twice, scramble};
static const char *const words[] = {"one", "three"};

__attribute__((noinline)) static unsigned fibonacci(unsigned n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

__attribute__((noinline)) static Shape grow(Shape shape, signed char by) {
  shape.sides += by;
  shape.length *= shape.name[by & 3];
  return shape;
}

static unsigned long long compute(unsigned t, Shape shape) {
  unsigned local[8];
  for (unsigned i = 0; i < 8; ++i)
    local[i] = steps[(t + i) % 2](t * i) / (i + 1);
  shape = grow(shape, -(int)t);
  unsigned long long result =
      local[t % 8] + fibonacci(t % 10) + words[t % 2][t % 3];
  switch (t % 5) {
  case 0:
    return result * 0x123456789ull % (t + 7);
  case 1:
    return result + (long long)(shape.length / 3);
  case 2:
    return result + shape.sides;
  default:
    return result + (unsigned)((float)t * 1.5f);
  }
}

#ifdef __NVPTX__
extern "C" __attribute__((nvptx_kernel)) void run(unsigned long long *out,
                                                  Shape shape) {
  unsigned t = __nvvm_read_ptx_sreg_tid_x();
  out[t] = compute(t, shape);
}
#endif
