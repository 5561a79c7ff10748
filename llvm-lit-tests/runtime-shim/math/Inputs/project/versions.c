// Prints the major version of each math library, from C.
#include <cublas_v2.h>
#include <cufft.h>
#include <curand.h>
#include <cusolverDn.h>
#include <cusparse.h>

int main(void) {
  int blas = 0, fft = 0, random = 0, solver = 0, sparse = 0;
  cublasGetProperty(MAJOR_VERSION, &blas);
  cufftGetProperty(MAJOR_VERSION, &fft);
  curandGetProperty(MAJOR_VERSION, &random);
  cusolverGetProperty(MAJOR_VERSION, &solver);
  cusparseGetProperty(MAJOR_VERSION, &sparse);
  printf("versions %d %d %d %d %d\n", blas, fft, random, solver, sparse);
  return 0;
}
