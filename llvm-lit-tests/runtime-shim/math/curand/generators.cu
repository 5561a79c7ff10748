// Checks the host API's sequences and orderings, on the device and on the host,
// and its statuses for bad arguments.
// RUN: nvcc -I%support %s -o %t -lcurand
// RUN: %run %t > %t.out
// RUN: diff %S/generators.out %t.out
#include "support.h"

#include <cmath>
#include <curand.h>

#define STATUS(...) printf("%s: %d\n", #__VA_ARGS__, int(__VA_ARGS__))

constexpr auto xorwow = CURAND_RNG_PSEUDO_XORWOW,
               mrg = CURAND_RNG_PSEUDO_MRG32K3A,
               philox = CURAND_RNG_PSEUDO_PHILOX4_32_10;

struct Generator {
  curandGenerator_t handle;
  bool onHost;

  Generator(curandRngType_t type, bool onHost) : onHost(onHost) {
    CHECK((onHost ? curandCreateGeneratorHost : curandCreateGenerator)(&handle,
                                                                       type));
    CHECK(curandSetPseudoRandomGeneratorSeed(handle, 0xfffffffffff01234));
  }
  ~Generator() { CHECK(curandDestroyGenerator(handle)); }
  operator curandGenerator_t() const { return handle; }

  // The element after the last must stay as it is.
  template <class T, class... Rest>
  std::vector<T> draw(curandStatus_t (*function)(curandGenerator_t, T *, size_t,
                                                 Rest...),
                      size_t count, std::common_type_t<Rest>... rest) {
    std::vector<T> values(count + 1);
    Buffer<T> onDevice(values);
    CHECK(function(handle, onHost ? values.data() : onDevice.ptr, count,
                   rest...));
    return onHost ? values : onDevice.read();
  }
  void bits(const char *label, size_t count) {
    show(label, draw(curandGenerate, count));
  }
};

template <class T>
void showRounded(const char *label, const std::vector<T> &values) {
  std::vector<int> rounded;
  for (T value : values)
    rounded.push_back(lround(value * (sizeof(T) == 4 ? 16 : 1e7)));
  show(label, rounded);
}

void distributions(Generator &g, int odd) {
  g.bits("  bits", 7);
  show("  uniform", g.draw(curandGenerateUniform, 9));
  show("  uniform double", g.draw(curandGenerateUniformDouble, 9));
  showRounded("  normal", g.draw(curandGenerateNormal, 10 + odd, 3, 2));
  showRounded("  normal double",
              g.draw(curandGenerateNormalDouble, 10 + odd, 3, 2));
  showRounded("  log-normal", g.draw(curandGenerateLogNormal, 10, 1, 0.5));
  showRounded("  log-normal double",
              g.draw(curandGenerateLogNormalDouble, 10, 1, 0.5));
  g.draw(curandGeneratePoisson, 5, 4);
  g.bits("  after Poisson numbers", 8);
}

void restarts(Generator &g) {
  CHECK(curandSetPseudoRandomGeneratorSeed(g, 7));
  g.bits("  after a new seed", 8);
  CHECK(curandSetGeneratorOffset(g, (1ull << 40) - 3));
  g.bits("  at an offset", 9);
  CHECK(curandSetGeneratorOrdering(g, CURAND_ORDERING_PSEUDO_LEGACY));
  CHECK(curandSetGeneratorOffset(g, 4093));
  g.bits("  in the legacy order", 9);
}

// Long enough for each lane to have a second turn.
void secondRound(Generator &g, size_t round) {
  CHECK(curandSetGeneratorOffset(g, 5));
  CHECK(curandGenerateSeeds(g));
  show("  a round and more", g.draw(curandGenerateUniformDouble, round + 6));
  g.bits("  another round", round + 9);
}

void sequences(bool onHost) {
  for (curandRngType_t type : {xorwow, mrg, philox}) {
    printf("generator %d on the %s\n", type, onHost ? "host" : "device");
    Generator g(type, onHost);
    distributions(g, type == philox);
    restarts(g);
    // The other two are too long for the simulator.
    if (onHost || type == xorwow)
      secondRound(g, type == philox ? 4 * 65536 : 4096);
  }
  Generator seeded(xorwow, onHost);
  CHECK(curandSetGeneratorOrdering(seeded, CURAND_ORDERING_PSEUDO_SEEDED));
  seeded.bits("a seed for each lane", 4200);
}

void inAGraph() {
  Generator g(philox, false);
  Buffer<u32> out(8);
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CHECK(curandSetStream(g, stream));
  CHECK(curandGenerate(g, out, 8));
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CHECK(curandGenerate(g, out, 8));
  CHECK(cudaStreamEndCapture(stream, &graph));
  CHECK(cudaGraphInstantiate(&executable, graph));
  CHECK(cudaGraphLaunch(executable, stream));
  CHECK(cudaStreamSynchronize(stream));
  show("from a graph", out.read());
}

void arguments() {
  Generator g(xorwow, false), p(philox, false), host(xorwow, true);
  Buffer<float> floats(8);
  Buffer<u32> words(8);
  curandGenerator_t made;
  curandDiscreteDistribution_t distribution;
  int version;
  STATUS(curandCreateGenerator(&made, curandRngType_t(55)));
  STATUS(curandDestroyGenerator(nullptr));
  STATUS(curandSetStream(nullptr, nullptr));
  STATUS(curandSetPseudoRandomGeneratorSeed(nullptr, 1));
  STATUS(curandGenerate(nullptr, words, 8));
  STATUS(curandGenerate(g, nullptr, 0));
  STATUS(curandGenerateNormal(g, floats, 7, 0, 1));
  STATUS(curandGenerateLogNormal(g, floats, 7, 0, 1));
  STATUS(curandGeneratePoisson(g, words, 8, 0));
  STATUS(curandGeneratePoisson(g, words, 8, 400001));
  STATUS(curandGenerateLongLong(g, (u64 *)words.ptr, 4));
  STATUS(curandSetQuasiRandomGeneratorDimensions(g, 2));
  STATUS(curandSetGeneratorOrdering(g, CURAND_ORDERING_QUASI_DEFAULT));
  STATUS(curandSetGeneratorOrdering(p, CURAND_ORDERING_PSEUDO_SEEDED));
  STATUS(curandSetGeneratorOrdering(p, CURAND_ORDERING_PSEUDO_DYNAMIC));
  STATUS(curandSetGeneratorOrdering(host, CURAND_ORDERING_PSEUDO_DYNAMIC));
  STATUS(curandCreatePoissonDistribution(-1, &distribution));
  STATUS(curandDestroyDistribution(nullptr));
  STATUS(curandGetProperty(libraryPropertyType(3), &version));
  CHECK(curandGetVersion(&version));
  CHECK(version != CURAND_VERSION);
}

int main() {
  sequences(false);
  sequences(true);
  inAGraph();
  arguments();
}
