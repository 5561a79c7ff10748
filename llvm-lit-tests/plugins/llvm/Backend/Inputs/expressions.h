// Compares expressions of three words a, b and c on the device with the host.
#pragma once

#include "support.h"

using i8 = signed char;
using i16 = short;
using i32 = int;
using i64 = long long;
using u128 = unsigned __int128;

// With one thread in a block, the words are uniform.
#ifndef BLOCK
#define BLOCK 256
#endif
constexpr int cases = 1024;

template <class T> __host__ __device__ T smaller(T a, T b) {
  return a < b ? a : b;
}
template <class T> __host__ __device__ T larger(T a, T b) {
  return a > b ? a : b;
}

template <class Expression>
__global__ void evaluate(Expression f, const u32 *in, u64 *out) {
  int i = BLOCK == 1 ? blockIdx.x : blockIdx.x * BLOCK + threadIdx.x;
  out[i] = f(in[i], in[cases + i], in[2 * cases + i]);
}

// Half of the cases combine edge values, and the others are random.
inline std::vector<u32> makeWords() {
  const u32 edges[] = {0,          1,          0xff,       0x300,
                       0x60000000, 0x7fffff00, 0x7fffffff, 0x80000000,
                       0x80808080, 0xfffffe00, 0xfffffeff, 0xffffffff};
  std::vector<u32> words = pattern<u32>(3 * cases, 1, 0, 0xffffffff);
  for (size_t i = 0; i < words.size(); i += 2)
    words[i] = edges[(words[i] >> 8) % std::size(edges)];
  return words;
}

struct Checker {
  std::vector<u32> words = makeWords();
  Buffer<u32> in{words};
  Buffer<u64> out{cases};
  int checked = 0, wrong = 0;

  template <class Expression> void check(const char *text, Expression f) {
    evaluate<<<cases / BLOCK, BLOCK>>>(f, in, out);
    std::vector<u64> got = out.read();
    checked++;
    for (int i = 0; i < cases; i++) {
      u32 a = words[i], b = words[cases + i], c = words[2 * cases + i];
      if (u64 expected = f(a, b, c); got[i] != expected) {
        printf("%s of %x %x %x is %llx, not %llx\n", text, a, b, c, got[i],
               expected);
        wrong++;
        return;
      }
    }
  }
  ~Checker() { printf("wrong: %d of %d\n", wrong, checked); }
};

// Needs --extended-lambda.
#define EXPRESSION(...)                                                        \
  checker.check(#__VA_ARGS__,                                                  \
                [] __host__ __device__(u32 a, u32 b, u32 c) -> u64 {           \
                  return __VA_ARGS__;                                          \
                })
