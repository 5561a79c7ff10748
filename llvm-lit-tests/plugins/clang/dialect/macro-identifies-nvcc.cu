// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Both passes define __NVCC__, __CUDACC__, the compiler version and the list of
// architectures.

#if !defined(__NVCC__) || !defined(__CUDACC__)
#error the compiler must identify itself
#endif
static_assert(__CUDACC_VER_MAJOR__ >= 11 && __CUDACC_VER_MINOR__ >= 0,
              "version");
static_assert(CUDART_VERSION / 1000 == __CUDACC_VER_MAJOR__, "runtime version");
constexpr int architectures[] = {__CUDA_ARCH_LIST__};
static_assert(architectures[0] == 860, "the requested architecture");
