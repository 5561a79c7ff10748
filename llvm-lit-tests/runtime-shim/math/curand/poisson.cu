// Checks Poisson numbers against their distribution, with Kolmogorov's test.
// RUN: nvcc -I%support %s -o %t -lcurand
// RUN: %run %t | FileCheck %s --implicit-check-not=WRONG
// CHECK-COUNT-12: ok
#include "support.h"

#include <algorithm>
#include <cmath>
#include <curand_kernel.h>

// A true sample exceeds the bound once in a thousand times.
void judge(const char *label, double lambda, std::vector<u32> sample) {
  std::sort(sample.begin(), sample.end());
  double expected = 0, worst = 0;
  for (u32 k = 0; k <= sample.back(); k++) {
    expected += exp(k * log(lambda) - lambda - lgamma(k + 1.0));
    double found =
        std::upper_bound(sample.begin(), sample.end(), k) - sample.begin();
    worst = std::max(worst, fabs(found / sample.size() - expected));
  }
  printf("%s, mean %g: %s\n", label, lambda,
         worst < 1.95 / sqrt(sample.size()) ? "ok" : "WRONG");
}

__global__ void draw(curandDiscreteDistribution_t distribution, uint4 *out) {
  curandStatePhilox4_32_10_t state;
  curand_init(1, threadIdx.x, 0, &state);
  out[threadIdx.x] = curand_discrete4(&state, distribution);
}

int main() {
  curandGenerator_t generator;
  CHECK(curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_DEFAULT));
  for (double lambda : {0.3, 12.0, 150.5, 9000.0}) {
    std::vector<u32> sample(100000);
    CHECK(
        curandGeneratePoisson(generator, sample.data(), sample.size(), lambda));
    judge("the host API", lambda, sample);

    curandState state;
    curand_init(1, 0, 0, &state);
    for (u32 &value : sample)
      value = curand_poisson(&state, lambda);
    judge("the header, on the host", lambda, sample);

    curandDiscreteDistribution_t distribution;
    Buffer<u32> out(1024);
    CHECK(curandCreatePoissonDistribution(lambda, &distribution));
    draw<<<1, 256>>>(distribution, (uint4 *)out.ptr);
    judge("a distribution, in a kernel", lambda, out.read());
    CHECK(curandDestroyDistribution(distribution));
  }
}
