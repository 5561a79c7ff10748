// Runs operations over edge-case operands and prints a digest of the results.
#pragma once

#include "support.h"

// Operand kinds: the C type, and for floats the width and infinity of one element; then edge-case bit patterns.
struct Kind {
  int floatBits;
  u64 infinity;
  std::vector<u64> values;
};

typedef u32 I32;
#define REG_I32 "r"
inline const Kind kindI32 = {
    0, 0x0, {0x0,        0x1,        0x2,        0x7f,       0x80,
             0xff,       0x7fff,     0x8000,     0xffff,     0x10000,
             0x7fffff,   0x800000,   0x1000001,  0x1000003,  0x12345678,
             0x7f80ff01, 0x7fffffff, 0x80000000, 0x80000001, 0x80007fff,
             0xdeadbeef, 0xff800000, 0xffffff80, 0xffffffff}};

typedef float F32;
#define REG_F32 "f"
inline const Kind kindF32 = {
    32, 0x7f800000, {0x0,        0x80000000, 0x3f000000, 0xbf000000, 0x3f800000,
                     0xbf800000, 0x3fc00000, 0x40200000, 0xc0200000, 0x3dcccccd,
                     0xbeaaaaab, 0x40400000, 0x42ff0000, 0xc3008000, 0x437f8000,
                     0x477fe000, 0x477ff000, 0x4f000000, 0xcf000001, 0x4f800000,
                     0x5f0ac723, 0x3300d959, 0x7f800000, 0xff800000, 0x1,
                     0x807fffff, 0x800000,   0x3f800001, 0x3f808000, 0x33800000,
                     0x7f7fffff, 0x7fc00000}};

typedef double F64;
#define REG_F64 "d"
inline const Kind kindF64 = {64,
                             0x7ff0000000000000,
                             {0x0,
                              0x8000000000000000,
                              0x3fe0000000000000,
                              0xbfe0000000000000,
                              0x3ff0000000000000,
                              0xbff0000000000000,
                              0x3ff8000000000000,
                              0x4004000000000000,
                              0xc004000000000000,
                              0x3fb999999999999a,
                              0xbfd5555555555555,
                              0x4008000000000000,
                              0x405fe00000000000,
                              0xc060100000000000,
                              0x406ff00000000000,
                              0x40effc0000000000,
                              0x40effe0000000000,
                              0x41e0000000000000,
                              0xc1e0000020000000,
                              0x41f0000000000000,
                              0x43e158e460913d00,
                              0x3e601b2b29a4692b,
                              0x7ff0000000000000,
                              0xfff0000000000000,
                              0x1,
                              0x800fffffffffffff,
                              0x10000000000000,
                              0x3ff0000000000001,
                              0x3ff0000010000000,
                              0x37a0000000000001,
                              0x7fefffffffffffff,
                              0x7ff8000000000000}};

typedef u16 F16;
#define REG_F16 "h"
inline const Kind kindF16 = {
    16, 0x7c00, {0x0,    0x8000, 0x1,    0x83ff, 0x400,  0x1000, 0x2e66,
                 0x3555, 0x3800, 0x3c00, 0x3c01, 0xbc00, 0x3e00, 0x4100,
                 0xc100, 0x5bfc, 0x7bff, 0xfbff, 0x7c00, 0xfc00, 0x7e00}};

typedef u16 BF16;
#define REG_BF16 "h"
inline const Kind kindBF16 = {
    16, 0x7f80, {0x0,    0x8000, 0x1,    0x807f, 0x80,   0x3b80, 0x3dcd,
                 0x3f00, 0x3f80, 0x3f81, 0xbf80, 0x3fc0, 0x4020, 0xc020,
                 0x4381, 0x7f7f, 0xff7f, 0x7f80, 0xff80, 0x7fc0}};

typedef u32 F16X2;
#define REG_F16X2 "r"
inline const Kind kindF16X2 = {
    16, 0x7c00, {0x83ff0000, 0xc1008000, 0x4000001,  0x5bfc83ff, 0x10000400,
                 0x7bff1000, 0x2e662e66, 0xfbff3555, 0x35553800, 0x7c003c00,
                 0x38003c01, 0xfc00bc00, 0x3c003e00, 0x7e004100, 0x3c01c100,
                 0x5bfc,     0xbc007bff, 0x8000fbff, 0x3e007c00, 0x1fc00,
                 0x41007e00}};

typedef u64 I64;
#define REG_I64 "l"
inline const Kind kindI64 = {
    0,
    0x0,
    {0x0, 0x1, 0xff, 0x7fffffff, 0x80000000, 0xffffffff, 0x100000000,
     0x20000000000001, 0x20000000000003, 0x123456789abcdef, 0x4000004000000001,
     0x7fffffffffffffff, 0x8000000000000000, 0x8000000000000001,
     0xfedcba9876543210, 0xffffffff00000000, 0xffffffff80000000,
     0xffffffffffffffff}};

typedef u32 SHIFT; // shift counts
#define REG_SHIFT "r"
inline const Kind kindSHIFT = {0,
                               0x0,
                               {0x0, 0x1, 0x7, 0xf, 0x10, 0x11, 0x1f, 0x20,
                                0x21, 0x3f, 0x40, 0x41, 0xff, 0x100, 0x101,
                                0x80000000, 0xffffffff}};

typedef u32 SEL; // byte selectors
#define REG_SEL "r"
inline const Kind kindSEL = {0,
                             0x0,
                             {0x0, 0x1, 0x2, 0x3, 0x3210, 0x123, 0x7654, 0x5140,
                              0x7531, 0x8888, 0xba98, 0xf7e6, 0x4c19,
                              0xffff6420}};

typedef u16 I16;
#define REG_I16 "h"
inline const Kind kindI16 = {0,
                             0x0,
                             {0x0, 0x1, 0x2, 0x7f, 0x80, 0xff, 0x100, 0x1234,
                              0x7fff, 0x8000, 0x8001, 0xabcd, 0xff80, 0xffff}};

typedef u32 BF16X2;
#define REG_BF16X2 "r"
inline const Kind kindBF16X2 = {
    16, 0x7f80, {0x807f0000, 0x43818000, 0x3b800001, 0xff7f807f, 0x3f000080,
                 0xff803b80, 0x3f813dcd, 0x3f00,     0x3fc03f80, 0x13f81,
                 0xc020bf80, 0x803fc0,   0x7f7f4020, 0x3dcdc020, 0x7f804381,
                 0x3f807f7f, 0x7fc0ff7f, 0xbf807f80, 0x8000ff80, 0x40207fc0}};

typedef u32 POS; // bit positions and lengths
#define REG_POS "r"
inline const Kind kindPOS = {0,
                             0x0,
                             {0x0, 0x1, 0x4, 0x7, 0x8, 0xf, 0x10, 0x11, 0x18,
                              0x1f, 0x20, 0x21, 0x30, 0x3f, 0x40, 0x41, 0x80,
                              0xff}};

template <class To, class From> __device__ To bitCast(From from) {
  To to = To();
  memcpy(&to, &from, sizeof(To) < sizeof(From) ? sizeof(To) : sizeof(From));
  return to;
}

// Replaces every NaN element by all ones.
inline u64 canonical(u64 bits, const Kind &kind) {
  for (int at = 0; kind.floatBits && at < 64; at += kind.floatBits) {
    u64 ones = ~0ull >> (64 - kind.floatBits);
    if ((bits >> at & ones >> 1) > kind.infinity)
      bits |= ones << at;
  }
  return bits;
}

// One operation, run over all pairs of its first two operands while the third one cycles.
struct Form {
  const char *label;
  void (*kernel)(const u64 *, u64 *, int);
  const Kind *result;
  std::vector<const Kind *> operands;

  void run() const {
    auto count = [&](size_t k) {
      return k < operands.size() ? operands[k]->values.size() : 1;
    };
    std::vector<u64> in;
    for (size_t i = 0; i < count(0); i++)
      for (size_t j = 0; j < count(1); j++) {
        size_t index[3] = {i, j, (i * 5 + j * 7 + i * j / 3) % count(2)};
        for (size_t k = 0; k < 3; k++)
          in.push_back(k < operands.size() ? operands[k]->values[index[k]] : 0);
      }
    int n = (int)in.size() / 3;
    Buffer<u64> input(in), output(n);
    kernel<<<1, 64>>>(input, output, n);
    std::vector<u64> out = output.read();
    for (u64 &x : out)
      x = canonical(x, *result);
    printf("%s n=%d hash=%08x", label, n,
           hashBytes(out.data(), n * sizeof(u64)));
    for (int i : {n * 3 / 10, n * 5 / 6 - 1}) {
      for (size_t k = 0; k < operands.size(); k++)
        printf("%s%llx", k ? "," : " (", in[3 * i + k]);
      printf(")=%llx", out[i]);
    }
    printf("\n");
  }
};
inline std::vector<Form> forms;

#define FORM_WITH_ID(ID, LABEL, R, A, B, C, KINDS, ...)                        \
  __global__ void form##ID(const u64 *in, u64 *out, int n) {                   \
    for (int i = threadIdx.x; i < n; i += blockDim.x) {                        \
      [[maybe_unused]] A a = bitCast<A>(in[3 * i]);                            \
      [[maybe_unused]] B b = bitCast<B>(in[3 * i + 1]);                        \
      [[maybe_unused]] C c = bitCast<C>(in[3 * i + 2]);                        \
      R r;                                                                     \
      __VA_ARGS__;                                                             \
      out[i] = bitCast<u64>(r);                                                \
    }                                                                          \
  }                                                                            \
  static const bool added##ID =                                                \
      (forms.push_back({LABEL, form##ID, &kind##R, {UNWRAP KINDS}}), true);
#define UNWRAP(...) __VA_ARGS__
#define FORM(ID, ...) FORM_WITH_ID(ID, __VA_ARGS__)

#define PTX1(R, A, TEXT)                                                       \
  FORM(__COUNTER__, TEXT, R, A, A, A, (&kind##A),                              \
       asm(TEXT : "=" REG_##R(r) : REG_##A(a)))
#define PTX2(R, A, B, TEXT)                                                    \
  FORM(__COUNTER__, TEXT, R, A, B, B, (&kind##A, &kind##B),                    \
       asm(TEXT : "=" REG_##R(r) : REG_##A(a), REG_##B(b)))
#define PTX3(R, A, B, C, TEXT)                                                 \
  FORM(__COUNTER__, TEXT, R, A, B, C, (&kind##A, &kind##B, &kind##C),          \
       asm(TEXT : "=" REG_##R(r) : REG_##A(a), REG_##B(b), REG_##C(c)))

#define EXPR1(R, A, ...)                                                       \
  FORM(__COUNTER__, #__VA_ARGS__, R, A, A, A, (&kind##A),                      \
       r = bitCast<R>(__VA_ARGS__))
#define EXPR2(R, A, B, ...)                                                    \
  FORM(__COUNTER__, #__VA_ARGS__, R, A, B, B, (&kind##A, &kind##B),            \
       r = bitCast<R>(__VA_ARGS__))
#define EXPR3(R, A, B, C, ...)                                                 \
  FORM(__COUNTER__, #__VA_ARGS__, R, A, B, C, (&kind##A, &kind##B, &kind##C),  \
       r = bitCast<R>(__VA_ARGS__))
