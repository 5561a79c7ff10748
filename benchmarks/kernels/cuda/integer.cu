//===- integer.cu - Hashing with PTX, and quantised products --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "harness.h"

__device__ __forceinline__ uint32_t rotateLeft(uint32_t x, int bits) {
  uint32_t result;
  asm("shf.l.wrap.b32 %0, %1, %1, %2;" : "=r"(result) : "r"(x), "r"(bits));
  return result;
}

__device__ __forceinline__ uint32_t swapBytes(uint32_t x) {
  uint32_t result;
  asm("prmt.b32 %0, %1, 0, 0x0123;" : "=r"(result) : "r"(x));
  return result;
}

template <int Table>
__device__ __forceinline__ uint32_t logic(uint32_t a, uint32_t b, uint32_t c) {
  uint32_t result;
  asm("lop3.b32 %0, %1, %2, %3, %4;"
      : "=r"(result)
      : "r"(a), "r"(b), "r"(c), "n"(Table));
  return result;
}

// Each thread compresses one 64-byte block.
__global__ void sha1(const uint32_t *blocks, uint32_t *digests, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  uint32_t w[16];
  for (int t = 0; t < 16; t++)
    w[t] = swapBytes(blocks[16 * i + t]);
  uint32_t a = 0x67452301, b = 0xefcdab89, c = 0x98badcfe, d = 0x10325476,
           e = 0xc3d2e1f0;
#pragma unroll
  for (int t = 0; t < 80; t++) {
    if (t >= 16)
      w[t % 16] = rotateLeft(
          logic<0x96>(w[(t - 3) % 16], w[(t - 8) % 16], w[(t - 14) % 16]) ^
              w[t % 16],
          1);
    uint32_t f = t < 20   ? logic<0xca>(b, c, d) + 0x5a827999
                 : t < 40 ? logic<0x96>(b, c, d) + 0x6ed9eba1
                 : t < 60 ? logic<0xe8>(b, c, d) + 0x8f1bbcdc
                          : logic<0x96>(b, c, d) + 0xca62c1d6;
    uint32_t next = rotateLeft(a, 5) + f + e + w[t % 16];
    e = d, d = c, c = rotateLeft(b, 30), b = a, a = next;
  }
  digests[5 * i + 0] = a + 0x67452301;
  digests[5 * i + 1] = b + 0xefcdab89;
  digests[5 * i + 2] = c + 0x98badcfe;
  digests[5 * i + 3] = d + 0x10325476;
  digests[5 * i + 4] = e + 0xc3d2e1f0;
}

// 32 weights of four bits, and 32 activations of eight. Word j of the weights
// has elements 4j to 4j+3 in its low nibbles, and the 16 later ones in its
// high.
struct Weights {
  float unit;
  int nibbles[4];
};
struct Activations {
  float unit;
  int sum, bytes[8];
};

// A warp takes one row.
__global__ void quantisedGemv(const Weights *__restrict__ matrix,
                              const Activations *__restrict__ vector,
                              float *__restrict__ out, int groups) {
  int row = blockIdx.x * blockDim.y + threadIdx.y;
  float sum = 0;
  for (int g = threadIdx.x; g < groups; g += 32) {
    const Weights &w = matrix[row * groups + g];
    const Activations &x = vector[g];
    int dot = 0;
    for (int j = 0; j < 4; j++) {
      dot = __dp4a(w.nibbles[j] & 0x0f0f0f0f, x.bytes[j], dot);
      dot = __dp4a((w.nibbles[j] >> 4) & 0x0f0f0f0f, x.bytes[j + 4], dot);
    }
    sum += w.unit * x.unit * (dot - 8 * x.sum);
  }
  for (int mask = 16; mask > 0; mask /= 2)
    sum += __shfl_xor_sync(0xffffffff, sum, mask);
  if (threadIdx.x == 0)
    out[row] = sum;
}

/// As in FIPS 180-4, section 6.1.2.
static void appendSha1(const uint32_t *block, std::vector<uint32_t> &digests) {
  auto rotate = [](uint32_t x, int n) { return x << n | x >> (32 - n); };
  const uint32_t start[] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476,
                            0xc3d2e1f0};
  const uint32_t k[] = {0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xca62c1d6};
  uint32_t w[80], s[5];

  std::copy_n(start, 5, s);
  for (int t = 0; t < 80; t++) {
    w[t] = t < 16 ? __builtin_bswap32(block[t])
                  : rotate(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
    uint32_t f = t / 20 == 0   ? (s[1] & s[2]) ^ (~s[1] & s[3])
                 : t / 20 == 2 ? (s[1] & s[2]) ^ (s[1] & s[3]) ^ (s[2] & s[3])
                               : s[1] ^ s[2] ^ s[3];
    s[4] += rotate(s[0], 5) + f + k[t / 20] + w[t];
    s[1] = rotate(s[1], 30);
    std::rotate(s, s + 4, s + 5);
  }
  for (int j = 0; j < 5; j++)
    digests.push_back(start[j] + s[j]);
}

static void runSha1(int n) {
  std::vector<uint32_t> words(16 * n), expected;
  std::generate(words.begin(), words.end(), randomBits);
  for (int i = 0; i < n; i++)
    appendSha1(&words[16 * i], expected);
  Array<uint32_t> blocks = words, digests(5 * n);
  measure(
      "sha1",
      [&] {
        sha1<<<divideUp(n, 128), 128>>>(blocks.data(), digests.data(), n);
      },
      [&] { return digests.download() == expected; });
}

static int element(const Weights &w, int i) {
  return (w.nibbles[i % 16 / 4] >> (i % 4 * 8 + i / 16 * 4) & 15) - 8;
}

static int element(const Activations &x, int i) {
  return int8_t(x.bytes[i / 4] >> i % 4 * 8);
}

static void runGemv(int rows, int groups) {
  std::vector<Weights> weights(rows * groups, {0.5f});
  std::vector<Activations> activations(groups, {0.25f});
  for (Weights &w : weights)
    std::generate_n(w.nibbles, 4, randomBits);
  for (Activations &x : activations) {
    std::generate_n(x.bytes, 8, randomBits);
    for (int i = 0; i < 32; i++)
      x.sum += element(x, i);
  }
  Array<Weights> matrix = weights;
  Array<Activations> vector = activations;
  Array<float> out(rows);
  auto expected = [&](int row) {
    int dot = 0;
    for (int i = 0; i < 32 * groups; i++)
      dot += element(matrix[row * groups + i / 32], i % 32) *
             element(vector[i / 32], i % 32);
    return dot * 0.125;
  };
  measure(
      "quantisedGemv",
      [&] {
        quantisedGemv<<<rows / 4, dim3(32, 4)>>>(matrix.data(), vector.data(),
                                                 out.data(), groups);
      },
      [&] { return out.holds(expected); });
}

int main(int argc, char **argv) {
  readArguments(argc, argv);
  runSha1(1000 * scale);
  runGemv(64 * scale, 128);
}
