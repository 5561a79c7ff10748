// Evaluates expressions for many operands and prints a hash for each. The
// expected output of such a test is what it printed on an NVIDIA H200, built by
// nvcc 13.0.88 with -arch=sm_86. Set VERBOSE to see every value.
#pragma once

#include "support.h"

#include <cmath>
#include <string>

// Three operands of each type: all pairs of edge cases, then random ones.
struct Operands {
  u32 u[3];
  u64 l[3];
  float f[3];
  double d[3];
  u16 h[3];
};

constexpr int edges = 32, cases = 2 * edges * edges, maxRows = 512;

template <class To, class From> __host__ __device__ To bitCast(From from) {
  To to = To();
  memcpy((void *)&to, &from, sizeof to < sizeof from ? sizeof to : sizeof from);
  return to;
}

inline std::vector<Operands> makeOperands() {
  const u32 words[edges] = {
      0,          1,          2,          7,          31,         32,
      33,         0x7f,       0x80,       0xff,       0x101,      0x801,
      0x7fff,     0x8000,     0xffef,     0xffff,     0x10000,    0x7fffff,
      0x800000,   0x1000001,  0x1010001,  0x12345678, 0x7f80ff01, 0x7fff8000,
      0x7fffffff, 0x80000000, 0x80000001, 0x80808080, 0xdeadbeef, 0xff800000,
      0xffffff80, 0xffffffff};
  const u16 halves[edges] = {
      0,      0x8000, 1,      0x8001, 0x7f,   0x80,   0x3ff,  0x400,
      0x1000, 0x3555, 0x3800, 0x3c00, 0x3c01, 0xbc00, 0x3e00, 0x3f00,
      0x3f80, 0x3f81, 0xbf80, 0x4020, 0x4100, 0xc100, 0x5bfc, 0x5f00,
      0x7bff, 0x7c00, 0xfc00, 0x7e00, 0x7f7f, 0x7f80, 0xff80, 0x7fc0};
  const double reals[edges] = {0,
                               -0.0,
                               0.5,
                               -0.5,
                               1,
                               -1,
                               1.5,
                               2.5,
                               -2.5,
                               0.1,
                               -1.0 / 3,
                               3,
                               127.5,
                               -128.5,
                               448,
                               464,
                               65504,
                               65520,
                               0x1p31,
                               -0x1.00000002p31,
                               0x1p32,
                               1e19,
                               0x1.8p-24,
                               0x1p-149,
                               -0x1.fffffcp-127,
                               0x1p-1074,
                               0x1.0100000000001p0,
                               0x1.fffffep127,
                               1.7976931348623157e308,
                               INFINITY,
                               -INFINITY,
                               NAN};
  std::vector<u64> random = pattern<u64>(cases * 9, 1, 0, 0xffffffff);
  std::vector<Operands> all(cases);
  for (int i = 0; i < cases; i++)
    for (int k = 0; k < 3; k++) {
      Operands &o = all[i];
      const u64 *r = &random[i * 9 + k * 3];
      if (i < edges * edges) {
        int edge = (k == 0 ? i / edges : k == 1 ? i : r[0]) % edges;
        o.u[k] = words[edge];
        o.l[k] = edge % 2 ? u64(int(words[edge])) : u64(words[edge]) << 32;
        o.d[k] = reals[edge];
        o.h[k] = halves[edge];
      } else {
        o.u[k] = u32(r[0]);
        o.l[k] = (r[1] << 32 | r[2]) >> r[0] % 24;
        o.d[k] =
            ldexp(double((long long)(r[1] << 32 | r[2])), int(r[0] % 48) - 86);
        o.h[k] = u16(r[2]);
      }
      o.f[k] = float(o.d[k]);
    }
  return all;
}

// NaN payloads are not compared.
template <class T> __host__ __device__ u64 bitsOf(T value) {
  return bitCast<u64>(value);
}
inline __host__ __device__ u64 bitsOf(float x) {
  return x != x ? ~0ull : bitCast<u64>(x);
}
inline __host__ __device__ u64 bitsOf(double x) {
  return x != x ? ~0ull : bitCast<u64>(x);
}
inline __host__ __device__ u64 bitsOf(float2 v) {
  return bitsOf(v.x) * 3 + bitsOf(v.y);
}
inline __host__ __device__ u64 bitsOf(double2 v) {
  return bitsOf(v.x) * 3 + bitsOf(v.y);
}

struct Recorder {
  u64 *value;
  const char **label;

  __host__ __device__ __forceinline__ void put(const char *text, u64 bits) {
    *label++ = text;
    *value = bits;
    value += cases;
  }
};
#define RECORD(...) out.put(#__VA_ARGS__, bitsOf(__VA_ARGS__))

struct Label {
  char text[128];
};

template <class Test>
__global__ void evaluate(const Operands *operands, u64 *values,
                         const char **labels) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  Test::run(operands[i], Recorder{values + i, labels});
}

static __global__ void fetchLabels(const char **labels, Label *copies) {
  const char *label = labels[threadIdx.x];
  for (int i = 0; label && label[i] && i + 1 < int(sizeof(Label)); i++)
    copies[threadIdx.x].text[i] = label[i];
}

inline void printRow(const char *label, const u64 *values) {
  printf("%s: %08x\n", label, hashBytes(values, cases * sizeof(u64)));
  for (int i = 0; getenv("VERBOSE") && i < cases; i++)
    printf("  %s [%d] %llx\n", label, i, values[i]);
}

// Runs Test::run in blocks of 256 threads and returns the rows of results.
template <class Test> std::vector<u64> record(const char *title) {
  Buffer<Operands> operands(makeOperands());
  Buffer<u64> values(maxRows * cases);
  Buffer<const char *> labels(maxRows);
  Buffer<Label> copies(maxRows);
  evaluate<Test><<<cases / 256, 256>>>(operands, values, labels);
  fetchLabels<<<1, maxRows>>>(labels, copies);

  printf("== %s\n", title);
  std::vector<u64> rows = values.read();
  std::vector<Label> names = copies.read();
  for (int row = 0; names[row].text[0]; row++)
    printRow(names[row].text, &rows[row * cases]);
  return rows;
}

// Also runs the test on the host, and names each row that differs there.
template <class Test> void recordOnBothSides(const char *title) {
  std::vector<u64> device = record<Test>(title), host(device.size());
  std::vector<Operands> operands = makeOperands();
  const char *labels[maxRows] = {};
  for (int i = 0; i < cases; i++)
    Test::run(operands[i], Recorder{&host[i], labels});
  for (int row = 0; labels[row]; row++)
    if (memcmp(&host[row * cases], &device[row * cases], cases * sizeof(u64)))
      printRow((std::string("on the host, ") + labels[row]).c_str(),
               &host[row * cases]);
}
