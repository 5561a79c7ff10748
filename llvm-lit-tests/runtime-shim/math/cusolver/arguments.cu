// Checks settings, and the status and `info` that bad arguments give.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcusolver
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/arguments.out %t.out
#include "../Inputs/solver.h"

// Reports a call's status and what it leaves in `info`, which starts as 7.
#define BAD(...)                                                               \
  do {                                                                         \
    Buffer<int> info(std::vector{7, 7});                                       \
    int status = __VA_ARGS__;                                                  \
    report.add(#__VA_ARGS__,                                                   \
               std::to_string(status) + "/" + std::to_string(info.read()[0])); \
  } while (0)

constexpr int n = 4, plenty = 1 << 20;

template <class T> void solvingLU() {
  Device<T> a(identity(n)), b(identity(n));
  Buffer<T> work(plenty);
  Buffer<int> pivots(std::vector{1, 2, 3, 4});
  Buffer<int64_t> widePivots(std::vector<int64_t>{1, 2, 3, 4});
  std::vector<char> host(plenty);
  int length;
  size_t bytes, hostBytes;
  auto type = typeOf<T>;
  BAD(DN(getrf_bufferSize)(nullptr, n, n, a, n, &length));
  BAD(DN(getrf_bufferSize)(h, -1, n, a, n, &length));
  BAD(DN(getrf_bufferSize)(h, n, n, a, 3, &length));
  BAD(DN(getrf_bufferSize)(h, n, n, nullptr, n, &length));
  BAD(DN(getrf)(h, n, n, a, 3, work, pivots, info));
  BAD(DN(getrf)(h, 0, 0, a, 1, work, pivots, info));
  BAD(DN(getrs)(h, cublasOperation_t(7), n, 1, a, n, pivots, b, n, info));
  BAD(DN(getrs)(h, opN, -1, 1, a, n, pivots, b, n, info));
  BAD(DN(getrs)(h, opN, n, -1, a, n, pivots, b, n, info));
  BAD(DN(getrs)(h, opN, n, 1, a, 3, pivots, b, n, info));
  BAD(DN(getrs)(h, opN, n, 1, a, n, pivots, b, 3, info));
  BAD(DN(getrs)(h, opN, n, 0, a, n, pivots, b, n, info));
  BAD(cusolverDnXgetrf_bufferSize(h, params, n, n, type, a, 3, type, &bytes,
                                  &hostBytes));
  BAD(cusolverDnXgetrf_bufferSize(h, nullptr, n, n, type, a, n, type, &bytes,
                                  &hostBytes));
  BAD(cusolverDnXgetrf(h, params, n, n, type, a, 3, widePivots, type, work,
                       plenty, host.data(), plenty, info));
  BAD(cusolverDnXgetrs(h, params, opN, n, -1, type, a, n, widePivots, type, b,
                       n, info));
  BAD(cusolverDnXgetrs(h, params, opN, n, 1, type, a, n, widePivots, type, b, 3,
                       info));
  BAD(cusolverDnXgetrs(h, params, opN, n, 1, type, a, n, widePivots, CUDA_R_16F,
                       b, n, info));
}

void others() {
  Device<float> a(identity(n)), b(identity(n)), c(identity(n));
  Buffer<float> work(plenty), w(n);
  auto left = CUBLAS_SIDE_LEFT;
  auto byIndex = CUSOLVER_EIG_RANGE_I;
  int length, found;
  syevjInfo_t options;
  gesvdjInfo_t svdOptions;
  CHECK(cusolverDnCreateSyevjInfo(&options));
  CHECK(cusolverDnCreateGesvdjInfo(&svdOptions));
  BAD(cusolverDnSpotrf_bufferSize(h, lower, -1, a, n, &length));
  BAD(cusolverDnSpotrf(h, CUBLAS_FILL_MODE_FULL, n, a, n, work, plenty, info));
  BAD(cusolverDnSpotrf(h, lower, -1, a, n, work, plenty, info));
  BAD(cusolverDnSpotrf(h, lower, n, a, 3, work, plenty, info));
  BAD(cusolverDnSpotrf(h, lower, 0, a, 1, work, plenty, info));
  BAD(cusolverDnSpotrs(h, lower, n, 1, a, n, b, 3, info));
  BAD(cusolverDnSpotri(h, lower, n, a, 3, work, plenty, info));
  BAD(cusolverDnSgeqrf(h, n, -1, a, n, w, work, plenty, info));
  BAD(cusolverDnSgeqrf(h, n, n, a, 3, w, work, plenty, info));
  BAD(cusolverDnSorgqr(h, 2, n, 2, a, n, w, work, plenty, info));
  BAD(cusolverDnSormqr(h, left, opN, n, n, n, a, n, w, b, 3, work, plenty,
                       info));
  BAD(cusolverDnSsyevd(h, cusolverEigMode_t(2), lower, n, a, n, w, work, plenty,
                       info));
  BAD(cusolverDnSsyevd(h, vectors, lower, n, a, 3, w, work, plenty, info));
  BAD(cusolverDnSsyevd(h, vectors, lower, n, a, n, w, work, 0, info));
  BAD(cusolverDnSsyevdx(h, vectors, byIndex, lower, n, a, n, 0, 0, 3, 9, &found,
                        w, work, plenty, info));
  BAD(cusolverDnSsyevj(h, vectors, lower, -1, a, n, w, work, plenty, info,
                       options));
  BAD(cusolverDnSsygvd(h, cusolverEigType_t(4), vectors, lower, n, a, n, b, n,
                       w, work, plenty, info));
  BAD(cusolverDnSgesvd(h, 'X', 'A', n, n, a, n, w, b, n, c, n, work, plenty,
                       nullptr, info));
  BAD(cusolverDnSgesvd(h, 'A', 'A', n, n, a, n, w, b, 3, c, n, work, plenty,
                       nullptr, info));
  BAD(cusolverDnSgesvd(h, 'O', 'O', n, n, a, n, w, b, n, c, n, work, plenty,
                       nullptr, info));
  BAD(cusolverDnSgesvd(h, 'A', 'A', 2, n, a, n, w, b, n, c, n, work, plenty,
                       nullptr, info));
  BAD(cusolverDnSgesvdj(h, vectors, 0, n, n, a, n, w, b, n, c, 3, work, plenty,
                        info, svdOptions));

  Device<float> slow(definite<float>(12, 1)), indefinite(Matrix{n, n});
  Buffer<float> values(12);
  CHECK(cusolverDnXsyevjSetMaxSweeps(options, 1));
  BAD(cusolverDnSsyevj(h, vectors, lower, 12, slow, 13, values, work, plenty,
                       info, options));
  Device<float> slowToo(general<float>(12, 12, 1)), u(12, 12), v(12, 12);
  CHECK(cusolverDnXgesvdjSetMaxSweeps(svdOptions, 1));
  BAD(cusolverDnSgesvdj(h, vectors, 0, 12, 12, slowToo, 13, values, u, 13, v,
                        13, work, plenty, info, svdOptions));
  BAD(cusolverDnSsygvd(h, CUSOLVER_EIG_TYPE_1, vectors, lower, n, a, 5,
                       indefinite, 5, w, work, plenty, info));
}

void settings() {
  int major, version;
  cudaStream_t stream;
  cusolverDeterministicMode_t mode;
  cusolverMathMode_t math;
  cudaEmulationStrategy_t strategy;
  CHECK(cusolverGetProperty(MAJOR_VERSION, &major));
  CHECK(cusolverGetVersion(&version));
  CHECK(cusolverDnGetStream(h, &stream));
  printf("version %d %d, has a stream: %d\n", major, version / 1000,
         stream != nullptr);
  for (int value : {2, 9, 0}) {
    CHECK(cusolverDnGetDeterministicMode(h, &mode));
    CHECK(cusolverDnGetMathMode(h, &math));
    CHECK(cusolverDnGetEmulationStrategy(h, &strategy));
    printf("modes: %d %d %d\n", mode, math, strategy);
    STATUS(
        cusolverDnSetDeterministicMode(h, cusolverDeterministicMode_t(value)));
    STATUS(cusolverDnSetMathMode(h, cusolverMathMode_t(value)));
    STATUS(cusolverDnSetEmulationStrategy(h, cudaEmulationStrategy_t(value)));
  }
  STATUS(cusolverDnSetAdvOptions(params, CUSOLVERDN_GETRF, CUSOLVER_ALG_1));
}

int main() {
  inEachPrecision([](auto zero) {
    solvingLU<decltype(zero)>();
    if constexpr (std::is_same_v<decltype(zero), cuDoubleComplex>) {
      others();
      settings();
    }
  });
}
