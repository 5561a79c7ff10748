// Checks PTX atom and red in global, shared and generic memory, for returned
// values and under contention.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/ptx-atomics.out -
// RUN: nvcc -G -I%support %s -o %t && %run %t | diff %S/ptx-atomics.out -

#include "support.h"

constexpr int N = 96;

// Each thread first updates a cell of its own, then all threads update one common cell.
#define ATOM(NAME, T, REG, TEXT)                                               \
  __global__ void NAME(T *cells, const T *values, T *old) {                    \
    int t = threadIdx.x;                                                       \
    [[maybe_unused]] T ignored;                                                \
    asm volatile(TEXT " %0, [%1], %2;"                                         \
                 : "=" REG(old[t])                                             \
                 : "l"(cells + t), REG(values[t])                              \
                 : "memory");                                                  \
    asm volatile(TEXT " %0, [%1], %2;"                                         \
                 : "=" REG(ignored)                                            \
                 : "l"(cells + N), REG(values[t])                              \
                 : "memory");                                                  \
  }                                                                            \
  static const char *NAME##Label = TEXT;
ATOM(addU32, u32, "r", "atom.global.add.u32")
ATOM(minS32, int, "r", "atom.global.min.s32")
ATOM(maxU32, u32, "r", "atom.relaxed.gpu.max.u32")
ATOM(xorB32, u32, "r", "atom.acq_rel.cta.xor.b32")
ATOM(addU64, u64, "l", "atom.global.add.u64")
ATOM(maxS64, long long, "l", "atom.global.max.s64")
ATOM(orB64, u64, "l", "atom.sys.or.b64")
ATOM(addF32, float, "f", "atom.global.add.f32")
ATOM(addF64, double, "d", "atom.add.f64")

template <class T>
void test(const char *label, void (*kernel)(T *, const T *, T *),
          long long range) {
  std::vector<T> start = pattern<T>(N + 1, 1, -range, range);
  Buffer<T> cells(start), values(pattern<T>(N, 2, -range, range)), old(N);
  kernel<<<1, N>>>(cells, values, old);
  show(label, cells.read());
  start.pop_back();
  printf("%s returns the old value: %d\n", label, old.read() == start);
}
#define TEST(NAME, RANGE) test(NAME##Label, NAME, RANGE)

__global__ void inShared(u32 *out) {
  __shared__ u32 s[8 + N];
  u32 t = threadIdx.x, base = (u32)__cvta_generic_to_shared(s),
      mine = base + 32 + 4 * t, a, b, c;
  if (t < 8)
    s[t] = t == 3 ? ~0u : 0;
  s[8 + t] = t % 4;
  __syncthreads();
  asm volatile("red.shared.add.u32 [%0], %1;" ::"r"(base), "r"(t) : "memory");
  asm volatile("red.shared.inc.u32 [%0+4], 6;" ::"r"(base) : "memory");
  asm volatile("red.shared.dec.u32 [%0+8], 9;" ::"r"(base) : "memory");
  asm volatile("red.shared.and.b32 [%0+12], %1;" ::"r"(base),
               "r"(~(1u << t % 20))
               : "memory");
  asm volatile("red.min.s32 [%0], %1;" ::"l"(s + 4), "r"(50 - (int)t)
               : "memory");
  asm volatile("red.shared.add.noftz.f16x2 [%0+20], %1;" ::"r"(base),
               "r"(0xc0003c00)
               : "memory");
  asm volatile("red.shared.add.f32 [%0+24], 0f3e800000;" ::"r"(base)
               : "memory");
  asm volatile("atom.shared.cas.b32 %0, [%1], 2, %2;"
               : "=r"(a)
               : "r"(mine), "r"(t)
               : "memory");
  asm volatile("atom.shared.inc.u32 %0, [%1], 3;"
               : "=r"(b)
               : "r"(mine)
               : "memory");
  asm volatile("atom.shared.exch.b32 %0, [%1], 9;"
               : "=r"(c)
               : "r"(mine)
               : "memory");
  __syncthreads();
  if (t < 8)
    out[t] = s[t];
  out[8 + t] = a << 24 | b << 16 | c << 8 | s[8 + t];
}

int main() {
  TEST(addU32, 1ll << 31);
  TEST(minS32, 1 << 30);
  TEST(maxU32, 1 << 30);
  TEST(xorB32, 1 << 30);
  TEST(addU64, 1ll << 38);
  TEST(maxS64, 1ll << 38);
  TEST(orB64, 1ll << 38);
  TEST(addF32, 1000);
  TEST(addF64, 1ll << 38);
  Buffer<u32> out(8 + N);
  inShared<<<1, N>>>(out);
  std::vector<u32> v = out.read();
  int i = 0;
  for (const char *op : {"add.u32", "inc.u32", "dec.u32", "and.b32", "min.s32",
                         "add.f16x2", "add.f32"})
    printf("red.%s in shared memory: 0x%08x\n", op, v[i++]);
  show("atom.shared cas, inc, exch", std::vector<u32>(v.begin() + 8, v.end()));
  return 0;
}
