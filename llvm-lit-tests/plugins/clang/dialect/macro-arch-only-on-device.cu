// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Only the device pass defines __CUDA_ARCH__, and neither defines HIP's macros.

#if defined(__HIP__) || defined(__HIPCC__) || defined(__CUDA__) ||             \
    defined(__AMDGCN__) || defined(__CUDACC_RDC__) ||                          \
    defined(__CUDACC_EXTENDED_LAMBDA__)
#error not nvcc
#endif
__global__ void kernel() {
#ifdef __CUDA_ARCH__
  static_assert(__CUDA_ARCH__ == 860, "sm_86");
#endif
}
static_assert(__cplusplus == 201703L, "the default standard");
