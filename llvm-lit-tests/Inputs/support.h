// Set-up code that the execution tests share.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cuda_runtime.h>
#include <type_traits>
#include <vector>

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;

#define CHECK(...)                                                             \
  do {                                                                         \
    int status_ = (int)(__VA_ARGS__);                                          \
    if (status_ != 0) {                                                        \
      printf("FAILED with status %d: %s\n", status_, #__VA_ARGS__);            \
      exit(1);                                                                 \
    }                                                                          \
  } while (0)

inline u32 hashBytes(const void *data, size_t size) {
  u32 h = 2166136261u;
  for (size_t i = 0; i < size; i++)
    h = (h ^ ((const u8 *)data)[i]) * 16777619u;
  return h;
}

// Prints a hash of the whole array and three of its elements.
template <class T> void show(const char *label, const std::vector<T> &v) {
  printf("%s: n=%zu hash=%08x", label, v.size(),
         hashBytes(v.data(), v.size() * sizeof(T)));
  if (!v.empty())
    for (size_t i : {size_t(0), v.size() * 5 / 9, v.size() - 1}) {
      if (std::is_floating_point<T>::value)
        printf(" [%zu]=%.9g", i, (double)v[i]);
      else if (std::is_signed<T>::value)
        printf(" [%zu]=%lld", i, (long long)v[i]);
      else
        printf(" [%zu]=0x%llx", i, (u64)v[i]);
    }
  printf("\n");
}

// Reproducible pseudo-random integers in [low, high].
template <class T>
std::vector<T> pattern(size_t n, u64 seed, long long low, long long high) {
  std::vector<T> v(n);
  for (T &x : v) {
    seed = seed * 6364136223846793005ull + 1442695040888963407ull;
    x = (T)(low + (long long)((seed >> 24) % (u64)(high - low + 1)));
  }
  return v;
}

// An array in device memory, zeroed or copied from the host.
template <class T> struct Buffer {
  T *ptr;
  size_t size;
  explicit Buffer(size_t n) : Buffer(std::vector<T>(n)) {}
  explicit Buffer(const std::vector<T> &v) : size(v.size()) {
    CHECK(cudaMalloc(&ptr, size * sizeof(T)));
    CHECK(cudaMemcpy(ptr, v.data(), size * sizeof(T), cudaMemcpyHostToDevice));
    CHECK(cudaDeviceSynchronize());
  }
  Buffer(const Buffer &) = delete;
  ~Buffer() { cudaFree(ptr); }
  operator T *() const { return ptr; }
  std::vector<T> read() const {
    std::vector<T> v(size);
    CHECK(cudaGetLastError());
    CHECK(cudaMemcpy(v.data(), ptr, size * sizeof(T), cudaMemcpyDeviceToHost));
    return v;
  }
};

// Prints one line for each label; row r holds `width` consecutive results.
template <class T>
void showRows(const std::vector<T> &v, size_t width,
              std::vector<const char *> labels) {
  for (size_t r = 0; r < labels.size(); r++)
    show(labels[r],
         std::vector<T>(v.begin() + r * width, v.begin() + (r + 1) * width));
}

// Prints the name of the status that a call returns, then clears the last error.
#define EXPECT(label, ...)                                                     \
  do {                                                                         \
    printf("%s: %s\n", label, cudaGetErrorName(__VA_ARGS__));                  \
    cudaGetLastError();                                                        \
  } while (0)
