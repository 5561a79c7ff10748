// Checks the integer sequences of cuRAND's Philox and XORWOW generators, and
// small cuFFT transforms, rounded.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support -lcurand -lcufft %s -o %t
// RUN: %run-with-libraries %t | diff %S/lib-curand-cufft.out -

#include "support.h"
#include <cmath>
#include <cufft.h>
#include <curand.h>
#include <curand_kernel.h>

template <class State> __global__ void draw(u64 seed, u64 offset, u32 *out) {
  State state;
  curand_init(seed, threadIdx.x, offset, &state);
  for (int i = 0; i < 6; i++)
    out[threadIdx.x * 6 + i] = curand(&state);
}

static void hostApi(const char *label, curandRngType_t type) {
  curandGenerator_t generator;
  Buffer<u32> out(64);
  CHECK(curandCreateGenerator(&generator, type));
  CHECK(curandSetPseudoRandomGeneratorSeed(generator, 2024));
  CHECK(curandSetGeneratorOrdering(generator, CURAND_ORDERING_PSEUDO_LEGACY));
  for (const char *call : {"first", "second"}) {
    CHECK(curandGenerate(generator, out, 64));
    printf("%s call, ", call);
    show(label, out.read());
  }
  CHECK(curandDestroyGenerator(generator));
}

// Rounds to integers, and says whether every value is far enough from a tie for the rounding to be safe.
template <class T>
void showRounded(const char *label, const Buffer<T> &buffer, double scale = 1) {
  std::vector<int> v;
  bool clear = true;
  for (T x : buffer.read())
    v.push_back((int)lround(x * scale)),
        clear &= fabs(x * scale - v.back()) < 0.498;
  show(label, v);
  if (!clear)
    printf("  a value is close to a tie\n");
}

int main() {
  Buffer<u32> philox(64 * 6), xorwow(4 * 6);
  draw<curandStatePhilox4_32_10_t><<<1, 64>>>(0x123456789abcull, 3, philox);
  show("device Philox", philox.read());
  draw<curandStateXORWOW_t><<<1, 4>>>(42, 2, xorwow);
  show("device XORWOW", xorwow.read());
  hostApi("host Philox", CURAND_RNG_PSEUDO_PHILOX4_32_10);
  hostApi("host XORWOW", CURAND_RNG_PSEUDO_XORWOW);

  cufftHandle plan;
  Buffer<float> signal(pattern<float>(2 * 16 * 2, 1, -9, 9));
  cufftComplex *data = (cufftComplex *)signal.ptr;
  CHECK(cufftPlan1d(&plan, 16, CUFFT_C2C, 2));
  CHECK(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
  showRounded("C2C forward, two batches of 16", signal);
  CHECK(cufftExecC2C(plan, data, data, CUFFT_INVERSE));
  showRounded("C2C inverse, not normalised", signal);
  CHECK(cufftDestroy(plan));

  Buffer<float> real(pattern<float>(15, 2, -9, 9)), spectrum(2 * 8);
  CHECK(cufftPlan1d(&plan, 15, CUFFT_R2C, 1));
  CHECK(cufftExecR2C(plan, real, (cufftComplex *)spectrum.ptr));
  showRounded("R2C of 15", spectrum);
  CHECK(cufftDestroy(plan));

  Buffer<double> image(pattern<double>(4 * 7, 3, -9, 9)),
      frequencies(2 * 4 * 4);
  CHECK(cufftPlan2d(&plan, 4, 7, CUFFT_D2Z));
  CHECK(cufftExecD2Z(plan, image, (cufftDoubleComplex *)frequencies.ptr));
  showRounded("D2Z of 4x7, in tenths", frequencies, 10);
  CHECK(cufftDestroy(plan));
  printf("status of a plan of size 0: %d\n",
         cufftPlan1d(&plan, 0, CUFFT_C2C, 1));
  return 0;
}
