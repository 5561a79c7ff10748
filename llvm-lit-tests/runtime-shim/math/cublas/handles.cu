// Checks handles, modes, copies, streams, captures and bad arguments.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcublas
// RUN: %run-with-libraries %t | grep -v 'On entry to' > %t.out
// RUN: diff %S/handles.out %t.out
// The filter is for NVIDIA's cuBLAS, which prints a line for a bad argument.
#include "../Inputs/dense.h"

#include <thread>

cublasHandle_t h;
constexpr auto opN = CUBLAS_OP_N, opT = CUBLAS_OP_T;
constexpr auto lower = CUBLAS_FILL_MODE_LOWER;
constexpr auto left = CUBLAS_SIDE_LEFT;
constexpr auto unit = CUBLAS_DIAG_UNIT;
const float one = 1;

// Prints a setting at first, and after each attempt to change it.
template <class T>
void setting(const char *label, cublasStatus_t (*get)(cublasHandle_t, T *),
             cublasStatus_t (*set)(cublasHandle_t, T),
             std::vector<int> values) {
  T first, now;
  CHECK(get(h, &first));
  printf("%s: %d", label, int(first));
  for (int value : values) {
    int status = set(h, T(value));
    CHECK(get(h, &now));
    printf(", %d gives status %d and %d", value, status, int(now));
  }
  printf(", no handle %d\n", set(nullptr, first));
  CHECK(set(h, first));
}

void settings() {
  setting("pointer mode", cublasGetPointerMode, cublasSetPointerMode, {1, 2});
  setting("atomics", cublasGetAtomicsMode, cublasSetAtomicsMode, {1, 2});
  setting("math", cublasGetMathMode, cublasSetMathMode,
          {1, 2, 3, 4, 5, 8, 12, 16, 19, 32, -1});
  setting("SMs", cublasGetSmCountTarget, cublasSetSmCountTarget, {2, -1});
  setting<cublasEmulationStrategy_t>("emulation", cublasGetEmulationStrategy,
                                     cublasSetEmulationStrategy, {2, 3});
  int version, major;
  CHECK(cublasGetVersion(h, &version));
  CHECK(cublasGetProperty(MAJOR_VERSION, &major));
  printf("versions: %d %d %zu\n", version / 10000, major,
         cublasGetCudartVersion() / 1000);
  for (int code : {0, 1, 2, 3, 7, 8, 11, 13, 14, 15, 16})
    printf("%s: %s\n", cublasGetStatusName(cublasStatus_t(code)),
           cublasGetStatusString(cublasStatus_t(code)));
}

void copies() {
  std::vector<short> from = pattern<short>(64, 1, 1, 999), back(64);
  Buffer<short> device(64);
  CHECK(cublasSetVector(5, 2, from.data(), 3, device, 2));
  CHECK(cublasSetMatrix(3, 2, 2, from.data(), 4, device + 16, 5));
  CHECK(cublasSetVectorAsync(6, 2, from.data(), 1, device + 32, 1, 0));
  CHECK(cublasSetMatrixAsync(3, 2, 4, from.data(), 3, device + 48, 3, 0));
  show("set", device.read());
  CHECK(cublasGetVector(5, 2, device, 2, back.data(), 3));
  CHECK(cublasGetMatrix(3, 2, 2, device + 16, 5, &back[16], 4));
  CHECK(cublasGetVectorAsync(6, 2, device + 32, 1, &back[32], 2, 0));
  CHECK(cublasGetMatrixAsync(3, 2, 4, device + 48, 3, &back[48], 4, 0));
  CHECK(cudaDeviceSynchronize());
  show("get", back);
  STATUS(cublasSetVector(5, 2, from.data(), 0, device, 1));
  STATUS(cublasSetVector(5, 0, from.data(), 1, device, 1));
  STATUS(cublasSetVector(0, 2, from.data(), 0, device, 1));
  STATUS(cublasSetMatrix(-1, 2, 2, from.data(), 4, device, 4));
  STATUS(cublasSetMatrix(0, 2, 2, from.data(), 4, device, 4));
  STATUS(cublasGetMatrix(3, 2, 2, device, 2, back.data(), 4));
  cudaGetLastError();
}

__global__ void fill(float *x, float value) { x[threadIdx.x] = value; }

// The sums need a workspace, which two streams must not share.
void streams() {
  const int n = 3000;
  Buffer<float> x(numbers<float>(n, 1)), y(numbers<float>(n, 2)), sums(4),
      c(64);
  Buffer<char> workspace(1 << 22);
  cudaStream_t both[2], current;
  CHECK(cublasSetPointerMode(h, CUBLAS_POINTER_MODE_DEVICE));
  for (int i = 0; i < 2; i++) {
    CHECK(cudaStreamCreateWithFlags(&both[i], cudaStreamNonBlocking));
    CHECK(cublasSetStream(h, both[i]));
    fill<<<1, 32, 0, both[i]>>>(i ? y : x, 7);
    CHECK(cublasSasum(h, n, i ? y : x, 1, sums + i));
  }
  CHECK(cublasGetStream(h, &current));
  CHECK(current != both[1]);
  CHECK(cudaDeviceSynchronize());
  show("two streams", sums.read());

  for (size_t lent : {size_t(0), workspace.size}) {
    CHECK(cublasSetStream(h, current));
    if (lent)
      CHECK(cublasSetWorkspace(h, workspace, lent));
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    CHECK(cudaStreamBeginCapture(current, cudaStreamCaptureModeGlobal));
    CHECK(cublasSetPointerMode(h, CUBLAS_POINTER_MODE_HOST));
    CHECK(cublasSaxpy(h, n, &one, x, 1, y, 1));
    CHECK(cublasSgemm(h, opN, opT, 8, 8, 8, &one, x, 8, y, 8, &one, c, 8));
    CHECK(cublasSetPointerMode(h, CUBLAS_POINTER_MODE_DEVICE));
    CHECK(cublasSdot(h, n, x, 1, y, 1, sums + 2));
    CHECK(cudaStreamEndCapture(current, &graph));
    CHECK(cudaGraphInstantiate(&executable, graph));
    show("captured", sums.read());
    for (int i = 0; i < 2; i++)
      CHECK(cudaGraphLaunch(executable, current));
    CHECK(cudaStreamSynchronize(current));
    show("launched twice", sums.read());
    show("product", c.read());
  }
  STATUS(cublasSetWorkspace(h, workspace + 8, 1024));
  STATUS(cublasSetWorkspace(h, nullptr, 0));
  CHECK(cublasSetPointerMode(h, CUBLAS_POINTER_MODE_HOST));
  CHECK(cublasSetStream(h, cudaStreamPerThread));
  float results[2];
  std::thread other([&] { CHECK(cublasSdot(h, n, x, 1, x, 1, results)); });
  other.join();
  CHECK(cublasSdot(h, n, x, 1, y, 1, results + 1));
  printf("threads: %g %g\n", results[0], results[1]);
  CHECK(cublasSetStream(h, nullptr));
}

template <class T> void badArguments() {
  Buffer<T> a(numbers<T>(64, 1)), c(64);
  T x = narrow<T>(1), sum = x;
  Real<T> norm = 1;
  auto add = [](const char *label, int status) {
    report.add(label, std::to_string(status));
  };
#define BAD_AS(S, D, C, Z, name, ...)                                          \
  add(#Z #name "(" #__VA_ARGS__ ")",                                           \
      pick<T>(cublas##S##name, cublas##D##name, cublas##C##name,               \
              cublas##Z##name)(__VA_ARGS__))
#define BAD(name, ...) BAD_AS(S, D, C, Z, name, __VA_ARGS__)
  BAD(axpy, nullptr, 4, &x, a, 1, c, 1);
  BAD(axpy, h, -1, &x, a, 1, c, 1);
  BAD(axpy, h, 0, &x, nullptr, 1, nullptr, 1);
  BAD(copy, nullptr, 4, a, 1, c, 1);
  BAD(copy, h, -1, a, 1, c, 1);
  BAD(scal, h, 4, &x, c, 0);
  BAD(scal, h, -1, &x, c, 1);
  BAD_AS(S, D, Cs, Zd, scal, nullptr, 4, &norm, c, 1);
  BAD_AS(Sdot, Ddot, Cdotc, Zdotc, , nullptr, 4, a, 1, a, 1, &sum);
  BAD_AS(Sdot, Ddot, Cdotu, Zdotu, , h, -1, a, 1, a, 1, &sum);
  BAD_AS(S, D, Sc, Dz, nrm2, h, 0, a, 1, &norm);
  report.add("empty sums", digest<T>({sum, narrow<T>(norm)}));
  BAD(gemv, h, opN, 4, 4, &x, a, 3, a, 1, &x, c, 1);
  BAD_AS(Sger, Dger, Cgerc, Zgerc, , h, 4, 4, &x, a, 1, a, 0, c, 4);
  BAD_AS(Sger, Dger, Cgeru, Zgeru, , h, 4, 4, &x, a, 1, a, 1, c, 3);
  BAD(trsv, h, CUBLAS_FILL_MODE_FULL, opN, unit, 4, a, 4, c, 1);
  BAD(trsv, h, lower, opN, cublasDiagType_t(2), 4, a, 4, c, 1);
  BAD(trsv, h, lower, opN, unit, 4, a, 4, c, 0);
  BAD(gemm, nullptr, opN, opN, 4, 4, 4, &x, a, 4, a, 4, &x, c, 4);
  BAD(gemm, h, opN, opN, 4, 4, -1, &x, a, 4, a, 4, &x, c, 4);
  BAD(gemm, h, opT, opN, 2, 4, 4, &x, a, 2, a, 4, &x, c, 4);
  BAD(gemm, h, opN, opN, 4, 4, 4, &x, a, 4, a, 4, &x, c, 3);
  BAD(gemm, h, opN, opN, 4, 4, 4, nullptr, a, 4, a, 4, &x, c, 4);
  BAD(gemm, h, opN, opN, 0, 4, 4, &x, nullptr, 1, a, 4, &x, nullptr, 1);
  BAD(gemm, h, opN, opN, 4, 4, 0, &x, nullptr, 4, nullptr, 1, &x, c, 4);
  BAD(gemmBatched, h, opN, opN, 4, 4, 4, &x, nullptr, 4, nullptr, 4, &x,
      nullptr, 4, -1);
  BAD(gemmStridedBatched, h, opN, opN, 4, 4, 4, &x, a, 3, 0, a, 4, 0, &x, c, 4,
      16, 2);
  BAD(gemmStridedBatched, h, opN, opN, 4, 4, 4, &x, a, 4, 0, a, 4, 0, &x, c, 4,
      16, 0);
  BAD(trsm, h, cublasSideMode_t(2), lower, opN, unit, 4, 4, &x, a, 4, c, 4);
  BAD(trsm, h, left, lower, opN, unit, 4, 2, &x, a, 3, c, 4);
  BAD(trsmBatched, h, left, lower, opN, unit, -1, 2, &x, nullptr, 4, nullptr, 4,
      1);
}

void badTypes() {
  Buffer<float> a(64), c(64);
  auto f16 = CUDA_R_16F, f32 = CUDA_R_32F, f64 = CUDA_R_64F;
  auto single = CUBLAS_COMPUTE_32F;
  auto any = CUBLAS_GEMM_DEFAULT;
  STATUS(cublasGemmEx(h, opN, opN, 4, 4, 4, &one, a, f16, 4, a, f32, 4, &one, c,
                      f32, 4, single, any));
  STATUS(cublasGemmEx(h, opN, opN, 4, 4, 4, &one, a, f64, 4, a, f64, 4, &one, c,
                      f64, 4, single, any));
  STATUS(cublasGemmEx(h, opN, opN, 4, 4, 4, &one, a, CUDA_R_64I, 4, a,
                      CUDA_R_64I, 4, &one, c, f32, 4, single, any));
  STATUS(cublasGemmEx(h, opN, opN, 4, 4, 4, &one, a, f32, 3, a, f32, 4, &one, c,
                      f32, 4, single, any));
  STATUS(cublasGemmEx(h, opN, opN, 4, 4, 4, &one, a, f32, 4, a, f32, 4, &one, c,
                      f32, 4, cublasComputeType_t(99), any));
  STATUS(cublasGemmEx(h, opN, opN, 4, 4, 4, &one, a, f32, 4, a, f32, 4, &one, c,
                      f32, 4, single, cublasGemmAlgo_t(50)));
  STATUS(cublasSgemmEx(h, opN, opN, 4, 4, 4, &one, a, f32, 4, a, f32, 4, &one,
                       c, f16, 4));
  STATUS(cublasSgemmEx(h, opN, opN, -1, 4, 4, &one, a, f32, 4, a, f32, 4, &one,
                       c, f32, 4));
  STATUS(cublasGemmBatchedEx(h, opN, opN, 4, 4, 4, &one, nullptr, f32, 4,
                             nullptr, f32, 4, &one, nullptr, f32, 4, -1, single,
                             any));
  STATUS(cublasGemmStridedBatchedEx(h, opN, opN, 4, 4, 4, &one, a, f32, 4, 0, a,
                                    f32, 4, 0, &one, c, f32, 3, 16, 2, single,
                                    any));
  STATUS(cublasAxpyEx(h, 4, &one, f32, a, f32, 1, c, f64, 1, f32));
  STATUS(cublasCopyEx(h, 4, a, f32, 1, c, f64, 1));
}

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  CHECK(cublasCreate(&h));
  settings();
  copies();
  streams();
  badTypes();
  badArguments<float>();
  badArguments<double>();
  badArguments<cuComplex>();
  badArguments<cuDoubleComplex>();
  CHECK(cudaDeviceSynchronize());
  STATUS(cublasSetStream(nullptr, nullptr));
  STATUS(cublasDestroy(nullptr));
  CHECK(cublasDestroy(h));
}
