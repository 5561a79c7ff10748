// Checks the routines that take half types, or their types as arguments.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcublas
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/mixed-types.out %t.out
#include "../Inputs/dense.h"

cublasHandle_t handle;

// More than one tile of the matrix instructions, and a ragged edge.
constexpr int m = 36, n = 20, k = 24, lda = 40, ldb = 44, ldc = 48,
              stride = 1600, size = 2 * stride;
constexpr auto opN = CUBLAS_OP_N, opT = CUBLAS_OP_T;
using Half = __half;
using Brain = __nv_bfloat16;

template <class T> constexpr cudaDataType typeOf = CUDA_R_32F;
template <> constexpr cudaDataType typeOf<double> = CUDA_R_64F;
template <> constexpr cudaDataType typeOf<cuComplex> = CUDA_C_32F;
template <> constexpr cudaDataType typeOf<cuDoubleComplex> = CUDA_C_64F;
template <> constexpr cudaDataType typeOf<Half> = CUDA_R_16F;
template <> constexpr cudaDataType typeOf<Brain> = CUDA_R_16BF;
template <> constexpr cudaDataType typeOf<int8_t> = CUDA_R_8I;
template <> constexpr cudaDataType typeOf<int> = CUDA_R_32I;

// Reports what a call leaves in `out`, an array of Out.
#define TRY(label, ...)                                                        \
  do {                                                                         \
    Buffer<Out> out(numbers<Out>(size, 9));                                    \
    Buffer<Out *> outs(listOf(out, stride, 2));                                \
    CHECK(__VA_ARGS__);                                                        \
    report.add(label, out);                                                    \
  } while (0)

template <class In, class Out, class Scalar> struct Operands {
  Buffer<In> a{numbers<In>(size, 1)}, b{numbers<In>(size, 2)};
  Buffer<In *> as{listOf(a, stride, 2)}, bs{listOf(b, stride, 2)};
  Scalar alpha = narrow<Scalar>({2, -1}), beta = narrow<Scalar>({-3, 1});
  cudaDataType in = typeOf<In>, result = typeOf<Out>, scalar = typeOf<Scalar>;
  static constexpr auto anyWay = CUBLAS_GEMM_DEFAULT_TENSOR_OP;

  void products(const char *label, cublasComputeType_t compute) {
    TRY(label, cublasGemmEx(handle, opT, opN, m, n, k, &alpha, a, in, lda, b,
                            in, ldb, &beta, out, result, ldc, compute, anyWay));
    TRY(label, cublasGemmEx(handle, opT, opN, m, n, k, &alpha, a, in, lda, b,
                            in, ldb, &beta, out, result, ldc, scalar, anyWay));
    TRY(label, cublasGemmBatchedEx(handle, opT, opN, m, n, k, &alpha,
                                   (void **)as.ptr, in, lda, (void **)bs.ptr,
                                   in, ldb, &beta, (void **)outs.ptr, result,
                                   ldc, 2, compute, anyWay));
    TRY(label,
        cublasGemmStridedBatchedEx(handle, opT, opN, m, n, k, &alpha, a, in,
                                   lda, 400, b, in, ldb, 800, &beta, out,
                                   result, ldc, stride, 2, compute, anyWay));
  }

  void grouped(cublasComputeType_t compute) {
    cublasOperation_t ops[] = {opT, opT}, plain[] = {opN, opN};
    int ms[] = {m, 8}, ns[] = {n, 16}, ks[] = {k, 32}, lds[] = {lda, ldc},
        ones[] = {1, 1};
    Scalar scalars[] = {alpha, beta, alpha};
    TRY("GemmGroupedBatchedEx",
        cublasGemmGroupedBatchedEx(handle, ops, plain, ms, ns, ks, scalars,
                                   (void **)as.ptr, in, lds, (void **)bs.ptr,
                                   in, lds, scalars + 1, (void **)outs.ptr,
                                   result, lds, 2, ones, compute));
  }

  template <class Function> void typed(const char *label, Function gemm) {
    TRY(label, gemm(handle, opT, opN, m, n, k, &alpha, a, in, lda, b, in, ldb,
                    &beta, out, result, ldc));
  }

  template <class Listed, class Strided>
  void batches(const char *label, Listed listed, Strided strided) {
    TRY(label, listed(handle, opT, opN, m, n, k, &alpha, as, lda, bs, ldb,
                      &beta, outs, ldc, 2));
    TRY(label, strided(handle, opT, opN, m, n, k, &alpha, a, lda, 400, b, ldb,
                       800, &beta, out, ldc, stride, 2));
  }

  void hgemm() {
    TRY("Hgemm", cublasHgemm(handle, opT, opN, m, n, k, &alpha, a, lda, b, ldb,
                             &beta, out, ldc));
    batches("Hgemm", cublasHgemmBatched, cublasHgemmStridedBatched);
  }

  template <class Listed, class Strided>
  void gemv(Listed listed, Strided strided) {
    TRY("gemv",
        listed(handle, opN, m, n, &alpha, as, lda, bs, 2, &beta, outs, 3, 2));
    TRY("gemv", strided(handle, opT, m, n, &alpha, a, lda, 400, b, 2, 800,
                        &beta, out, 3, stride, 2));
  }

  void rankUpdates() {
    auto upper = CUBLAS_FILL_MODE_UPPER;
    for (auto syrk : {cublasCsyrkEx, cublasCsyrk3mEx})
      TRY("CsyrkEx", syrk(handle, upper, opT, n, k, &alpha, a, in, lda, &beta,
                          out, result, ldc));
    for (auto herk : {cublasCherkEx, cublasCherk3mEx})
      TRY("CherkEx", herk(handle, upper, opN, n, k, &alpha.x, a, in, lda,
                          &beta.x, out, result, ldc));
  }

  void vectors() {
    TRY("AxpyEx",
        cublasAxpyEx(handle, m, &alpha, scalar, a, in, 2, out, in, 3, scalar));
    TRY("ScalEx", cublasScalEx(handle, m, &alpha, scalar, out, in, 3, scalar));
    In c = narrow<In>(2), s = narrow<In>(-3);
    TRY("RotEx", cublasRotEx(handle, m, out, in, 2, out + stride, in, 3, &c, &s,
                             in, scalar));
    In dot, conjugated;
    CHECK(cublasDotEx(handle, m, a, in, 2, b, in, 3, &dot, in, scalar));
    CHECK(cublasDotcEx(handle, m, a, in, 2, b, in, 3, &conjugated, in, scalar));
    report.add("DotEx", digest<In>({dot, conjugated}));
    using Part = std::conditional_t<isComplex<In>, Real<In>, In>;
    Part norm;
    CHECK(cublasNrm2Ex(handle, m, a, in, 2, &norm, typeOf<Part>,
                       typeOf<Real<In>>));
    report.add("Nrm2Ex", digest<Part>({norm}));
  }

  void plainVectors() {
    vectors();
    TRY("CopyEx", cublasCopyEx(handle, m, a, in, 2, out, in, 3));
    TRY("SwapEx", cublasSwapEx(handle, m, out + stride, in, 2, out, in, 3));
    int largest, smallest;
    Real<In> sum;
    CHECK(cublasIamaxEx(handle, m, a, in, 2, &largest));
    CHECK(cublasIaminEx(handle, m, a, in, 2, &smallest));
    CHECK(cublasAsumEx(handle, m, a, in, 2, &sum, typeOf<Real<In>>, in));
    report.add("IamaxEx, IaminEx, AsumEx",
               digest<int>({largest, smallest, int(sum)}));
    if constexpr (!isComplex<In>) {
      In x = narrow<In>(3), y = narrow<In>(4), c = {}, s = {};
      CHECK(cublasRotgEx(handle, &x, &y, in, &c, &s, in, in));
      report.add("RotgEx", digest<In>({x, c, s}));
    }
  }
};

int main() {
  CHECK(cublasCreate(&handle));
  Operands<Half, Half, Half> halves;
  halves.products("half", CUBLAS_COMPUTE_16F);
  halves.hgemm();

  Operands<Half, Half, float> summedWider;
  summedWider.products("half, summed as float", CUBLAS_COMPUTE_32F);
  summedWider.gemv(cublasHSHgemvBatched, cublasHSHgemvStridedBatched);
  summedWider.grouped(CUBLAS_COMPUTE_32F);
  summedWider.vectors();

  Operands<Half, float, float> widened;
  widened.products("half to float", CUBLAS_COMPUTE_32F);
  widened.typed("SgemmEx", cublasSgemmEx);
  widened.gemv(cublasHSSgemvBatched, cublasHSSgemvStridedBatched);

  Operands<Brain, Brain, float> brains;
  brains.products("bfloat16", CUBLAS_COMPUTE_32F);
  brains.gemv(cublasTSTgemvBatched, cublasTSTgemvStridedBatched);
  brains.vectors();

  Operands<Brain, float, float> widenedBrains;
  widenedBrains.products("bfloat16 to float", CUBLAS_COMPUTE_32F);
  widenedBrains.gemv(cublasTSSgemvBatched, cublasTSSgemvStridedBatched);

  Operands<int8_t, int, int>().products("int8", CUBLAS_COMPUTE_32I);

  Operands<float, float, float> floats;
  floats.products("float", CUBLAS_COMPUTE_32F_FAST_TF32);
  floats.plainVectors();

  Operands<double, double, double> doubles;
  doubles.products("double", CUBLAS_COMPUTE_64F);
  doubles.grouped(CUBLAS_COMPUTE_64F);
  doubles.plainVectors();

  Operands<cuComplex, cuComplex, cuComplex> complexes;
  complexes.products("complex", CUBLAS_COMPUTE_32F_PEDANTIC);
  complexes.typed("CgemmEx", cublasCgemmEx);
  complexes.typed("CgemmEx", cublasCgemm3mEx);
  complexes.batches("Cgemm3m", cublasCgemm3mBatched,
                    cublasCgemm3mStridedBatched);
  complexes.rankUpdates();
  complexes.plainVectors();
  CHECK(cublasDestroy(handle));
}
