// What the tests of cuSOLVER share.
#pragma once

#include "matrix.h"

#include <cusolverDn.h>

inline cusolverDnHandle_t h;
inline cusolverDnParams_t params;
constexpr auto lower = CUBLAS_FILL_MODE_LOWER, upper = CUBLAS_FILL_MODE_UPPER;
constexpr auto opN = CUBLAS_OP_N;
constexpr auto vectors = CUSOLVER_EIG_MODE_VECTOR;

template <class T>
constexpr auto opH = isComplex<T> ? CUBLAS_OP_C : CUBLAS_OP_T;
template <class T>
constexpr cudaDataType typeOf =
    isComplex<T> ? (isDouble<T> ? CUDA_C_64F : CUDA_C_32F)
                 : (isDouble<T> ? CUDA_R_64F : CUDA_R_32F);

// A routine's form for T. The complex ones may have another name.
#define NAMED(real, complex)                                                   \
  pick<T>(cusolverDnS##real, cusolverDnD##real, cusolverDnC##complex,          \
          cusolverDnZ##complex)
#define DN(name)                                                               \
  pick<T>(cusolverDnS##name, cusolverDnD##name, cusolverDnC##name,             \
          cusolverDnZ##name)

// The workspace of one call, and its `info`, which must end as zero.
template <class T> struct Work {
  int length = -1;
  size_t bytes = 0, hostBytes = 0;
  Buffer<int> info{std::vector{7}};

  ~Work() {
    CHECK(info.read()[0]);
    CHECK(cudaFree(memory));
    free(host);
  }
  // Allocates what a query has left in `length`, or in the sizes in bytes.
  T *device() {
    CHECK(length <= 0 && !bytes);
    CHECK(cudaMalloc(&memory, bytes ? bytes : length * sizeof(T)));
    return memory;
  }
  void *onHost() { return host = malloc(hostBytes); }

  T *memory = nullptr;
  void *host = nullptr;
};

// The last arguments of a 64-bit routine's query, and of its call.
#define X_SIZES(work) &work.bytes, &work.hostBytes
#define X_WORK(work) work.device(), work.bytes, work.onHost(), work.hostBytes

// Runs `body` with a zero of each element type, on a stream of its own.
template <class Generic> void inEachPrecision(Generic body) {
  cudaStream_t stream;
  CHECK(cudaStreamCreate(&stream));
  CHECK(cusolverDnCreate(&h));
  CHECK(cusolverDnCreateParams(&params));
  CHECK(cusolverDnSetStream(h, stream));
  body(float());
  body(double());
  body(cuComplex());
  body(cuDoubleComplex());
  CHECK(cusolverDnDestroyParams(params));
  CHECK(cusolverDnDestroy(h));
}
