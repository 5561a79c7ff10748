// ROCm's math libraries give exact results on the simulator. rocBLAS's matrix products are
// Tensile's assembly, which does what no compiler does, and rocFFT compiles its kernels as it runs.
//
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// NO-TIDY: it needs ROCm's headers, which only --all downloads.
// RUN: clang++ -std=c++20 -O1 -march=x86-64-v3 -D__HIP_PLATFORM_AMD__ -isystem %downloads/libraries/usr/include %s -o %t \
// RUN:   -L%downloads/libraries/lib -lamdhip64 -lrocblas -lrocfft -Wl,--allow-shlib-undefined --rtlib=compiler-rt --unwindlib=libgcc
// RUN: %run-with-libraries %t | FileCheck %s

#include <hip/hip_runtime_api.h>
#include <rocblas/rocblas.h>
#include <rocfft/rocfft.h>

#include <complex>
#include <cstdio>
#include <numbers>
#include <random>
#include <vector>

using Complex = std::complex<double>;

static void check(int Status, int Line = __builtin_LINE()) {
  if (!Status)
    return;
  std::printf("line %d: status %d\n", Line, Status);
  std::exit(1);
}

template <typename T> constexpr bool IsComplex = requires(T X) { X.imag(); };

template <typename T> static Complex widen(T Value) {
  if constexpr (IsComplex<T>)
    return Value;
  else
    return double(Value);
}

/// Small integers, whose products every format sums exactly.
template <typename T> struct Array {
  std::vector<T> Host;
  T *Device;

  explicit Array(size_t Size) : Host(Size) {
    static std::minstd_rand Random;
    auto Pick = [] { return float(Random() % 3) - 1; };
    for (T &Element : Host) {
      Element = T(Pick());
      if constexpr (IsComplex<T>)
        Element.imag(Pick());
    }
    check(hipMalloc(&Device, Size * sizeof(T)));
    check(hipMemcpy(Device, Host.data(), Size * sizeof(T), hipMemcpyDefault));
  }
  ~Array() { check(hipFree(Device)); }

  std::vector<T> fetch() const {
    std::vector<T> Now(Host.size());
    check(hipMemcpy(Now.data(), Device, Now.size() * sizeof(T),
                    hipMemcpyDefault));
    return Now;
  }
};

struct Shape {
  int M, N, K;
};

struct Types {
  rocblas_datatype In, Out, Sum;
};

/// Counts the wrong elements of C = 2 A B + C.
template <typename In, typename Out, typename Sum>
static int multiply(rocblas_handle Handle, Types Are, Shape Size, bool FlipA,
                    bool FlipB) {
  auto [M, N, K] = Size;
  Array<In> A(M * K), B(K * N);
  Array<Out> C(M * N);
  Sum Alpha = 2, Beta = 1;
  auto Operation = [](bool Flip) {
    return Flip ? rocblas_operation_transpose : rocblas_operation_none;
  };
  check(rocblas_gemm_ex(Handle, Operation(FlipA), Operation(FlipB), M, N, K,
                        &Alpha, A.Device, Are.In, FlipA ? K : M, B.Device,
                        Are.In, FlipB ? N : K, &Beta, C.Device, Are.Out, M,
                        C.Device, Are.Out, M, Are.Sum,
                        rocblas_gemm_algo_standard, 0, 0));
  std::vector<Out> Result = C.fetch();
  int Wrong = 0;
  for (int Column = 0; Column < N; ++Column)
    for (int Row = 0; Row < M; ++Row) {
      Complex Expected = widen(C.Host[Column * M + Row]);
      for (int I = 0; I < K; ++I)
        Expected += 2.0 * widen(A.Host[FlipA ? Row * K + I : I * M + Row]) *
                    widen(B.Host[FlipB ? I * N + Column : Column * K + I]);
      Wrong += widen(Result[Column * M + Row]) != Expected;
    }
  return Wrong;
}

/// rocBLAS picks a kernel by type, orientation and size.
template <typename In, typename Out = In, typename Sum = Out>
static void testProducts(rocblas_handle Handle, const char *Name, Types Are) {
  int Wrong = 0;
  for (Shape Size : {Shape{3, 2, 5}, {64, 64, 64}, {131, 67, 37}, {9, 17, 600}})
    for (int Flips = 0; Flips < 4; ++Flips)
      Wrong += multiply<In, Out, Sum>(Handle, Are, Size, Flips & 1, Flips & 2);
  std::printf("%s: %d wrong\n", Name, Wrong);
  std::fflush(stdout);
}

static void testTransform(size_t Length) {
  Array<Complex> Signal(Length);
  rocfft_plan Plan;
  check(rocfft_plan_create(&Plan, rocfft_placement_inplace,
                           rocfft_transform_type_complex_forward,
                           rocfft_precision_double, 1, &Length, 1, nullptr));
  void *Buffers[] = {Signal.Device};
  check(rocfft_execute(Plan, Buffers, nullptr, nullptr));
  std::vector<Complex> Result = Signal.fetch();
  int Wrong = 0;
  for (size_t F = 0; F < Length; ++F) {
    Complex Expected = 0;
    for (size_t T = 0; T < Length; ++T)
      Expected += Signal.Host[T] *
                  std::polar(1.0, -2 * std::numbers::pi * (F * T) / Length);
    Wrong += !(std::abs(Result[F] - Expected) < 1e-9);
  }
  std::printf("transform: %d wrong\n", Wrong);
  check(rocfft_plan_destroy(Plan));
}

int main() {
  constexpr auto F16 = rocblas_datatype_f16_r, BF16 = rocblas_datatype_bf16_r,
                 F32 = rocblas_datatype_f32_r, F64 = rocblas_datatype_f64_r,
                 C32 = rocblas_datatype_f32_c, C64 = rocblas_datatype_f64_c,
                 I8 = rocblas_datatype_i8_r, I32 = rocblas_datatype_i32_r;
  rocblas_handle Handle;
  check(rocblas_create_handle(&Handle));
  // CHECK-COUNT-9: : 0 wrong
  testProducts<float>(Handle, "float", {F32, F32, F32});
  testProducts<double>(Handle, "double", {F64, F64, F64});
  testProducts<std::complex<float>>(Handle, "complex", {C32, C32, C32});
  testProducts<Complex>(Handle, "double complex", {C64, C64, C64});
  testProducts<_Float16>(Handle, "half", {F16, F16, F16});
  testProducts<_Float16, _Float16, float>(Handle, "mixed", {F16, F16, F32});
  testProducts<_Float16, float>(Handle, "half to float", {F16, F32, F32});
  testProducts<__bf16, __bf16, float>(Handle, "bfloat", {BF16, BF16, F32});
  testProducts<int8_t, int32_t>(Handle, "int8", {I8, I32, I32});
  check(rocblas_destroy_handle(Handle));

  // CHECK-NEXT: transform: 0 wrong
  check(rocfft_setup());
  testTransform(60);
  check(rocfft_cleanup());
}
