//===- Generator.cpp - The generators of the host API ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "curand/Library.h"

#include "llvm/Support/MathExtras.h"

using namespace warpwave;
using namespace warpwave::curand;

struct warpwave::curand::Algorithm {
  template <class State>
  static constexpr Algorithm of(const char *Kernel, unsigned Lanes,
                                unsigned LegacyLanes) {
    return {Kernel,        fillLane<State>,       numbersPerTurn<State>,
            sizeof(State), OffsetsPerTurn<State>, Lanes,
            LegacyLanes};
  }

  const char *Kernel;
  void (*Fill)(const Request &, const Position &, size_t);
  unsigned (*Width)(const Request &);
  size_t StateSize;
  unsigned Offsets, Lanes, LegacyLanes;
};

constexpr auto Xorwow =
    Algorithm::of<curandStateXORWOW_t>("curandXorwow", 4096, 4096);
constexpr auto Mrg32k3a =
    Algorithm::of<curandStateMRG32k3a_t>("curandMrg32k3a", 81920, 4096);
constexpr auto Philox =
    Algorithm::of<curandStatePhilox4_32_10_t>("curandPhilox", 65536, 65536);

static const Algorithm &algorithmOf(curandRngType_t Type) {
  switch (Type) {
  case CURAND_RNG_PSEUDO_DEFAULT:
  case CURAND_RNG_PSEUDO_XORWOW:
    return Xorwow;
  case CURAND_RNG_PSEUDO_MRG32K3A:
    return Mrg32k3a;
  case CURAND_RNG_PSEUDO_PHILOX4_32_10:
    return Philox;
  default:
    failAloud(cudaErrorNotSupported,
              "cuRAND's generator %d is not supported; XORWOW, MRG32k3a and "
              "Philox are",
              Type);
  }
}

Generator::Generator(curandRngType_t Type, Place Where)
    : Kind(algorithmOf(Type)), Where(Where) {
  restartAt(0);
}

void Generator::restartAt(unsigned long long Offset) {
  Resumption = Offset;
  At.Turn = Offset / Kind.Offsets;
  At.Used = Offset % Kind.Offsets;
  At.Lanes = At.Unseeded =
      Ordering == CURAND_ORDERING_PSEUDO_LEGACY ? Kind.LegacyLanes : Kind.Lanes;
  At.SeedPerLane = Ordering == CURAND_ORDERING_PSEUDO_SEEDED;
}

void Generator::setSeed(unsigned long long Seed) {
  if (std::exchange(At.Seed, Seed) != Seed)
    restartAt(Resumption);
}

void Generator::setOrdering(curandOrdering_t Wanted) {
  require(
      Wanted == CURAND_ORDERING_PSEUDO_BEST ||
          Wanted == CURAND_ORDERING_PSEUDO_DEFAULT ||
          Wanted == CURAND_ORDERING_PSEUDO_LEGACY ||
          (Wanted == CURAND_ORDERING_PSEUDO_SEEDED && &Kind == &Xorwow) ||
          (Wanted == CURAND_ORDERING_PSEUDO_DYNAMIC && Where == Place::Device),
      "this generator has no such ordering");
  if (std::exchange(Ordering, Wanted) != Wanted)
    restartAt(Resumption);
}

static cudaKernel_t findKernel(const char *Name) {
  static cudaLibrary_t Kernels = [] {
    cudaLibrary_t Loaded;
    check(cudaLibraryLoadData(&Loaded, KernelText, nullptr, nullptr, 0, nullptr,
                              nullptr, 0));
    return Loaded;
  }();
  cudaKernel_t Found;
  check(cudaLibraryGetKernel(&Found, Kernels, Name));
  return Found;
}

void Generator::run(Request Job, unsigned Threads) {
  size_t StateBytes = Kind.StateSize * At.Lanes;
  if (Where == Place::Host) {
    HostStates.resize(StateBytes);
    At.States = HostStates.data();
    for (unsigned Thread = 0; Thread < Threads; ++Thread)
      Kind.Fill(Job, At, Thread);
  } else {
    At.States = DeviceStates.reserve(StateBytes);
    // Small blocks spread XORWOW's few lanes over the whole chip.
    constexpr unsigned BlockSize = 64;
    void *Arguments[] = {&Job, &At, &Threads};
    check(cudaLaunchKernel(findKernel(Kind.Kernel),
                           llvm::divideCeil(Threads, BlockSize), BlockSize,
                           Arguments, 0, Stream));
  }
}

void Generator::seedAll() {
  restartAt(Resumption);
  run({}, At.Lanes);
  At.Unseeded = 0;
}

void Generator::generate(const Request &Job) {
  if (!Job.Count)
    return;
  require(Job.Out, "the array is null");
  size_t Width = Kind.Width(Job), End = At.Used + Job.Count;
  if (&Kind != &Philox && End % Width)
    refuse(CURAND_STATUS_LENGTH_NOT_MULTIPLE, "normal numbers come in pairs");
  run(Job, std::min<size_t>(llvm::divideCeil(End, Width), At.Lanes));

  size_t Turns = End / Width;
  At.Turn += Turns;
  At.Used = End % Width;
  At.Unseeded -= std::min<size_t>(At.Unseeded, Turns);
  Resumption += Turns;
}

void warpwave::curand::create(curandGenerator_t *Result, curandRngType_t Type,
                              Place Where) {
  require(Result, cudaErrorInitializationError, "the result is null");
  *Result = reinterpret_cast<curandGenerator_t>(new Generator(Type, Where));
}

Generator &warpwave::curand::use(curandGenerator_t Handle) {
  require(Handle, cudaErrorInitializationError, "the generator is null");
  return *reinterpret_cast<Generator *>(Handle);
}

double warpwave::curand::validMean(double Lambda) {
  require(Lambda > 0 && Lambda <= 400000, "the mean is not in (0, 400000]");
  return Lambda;
}

void warpwave::curand::createDistribution(curandDiscreteDistribution_t *Result,
                                          double Mean) {
  require(Result, cudaErrorInitializationError, "the result is null");
  curandDiscreteDistribution_st Contents = {Mean};
  check(cudaMalloc(Result, sizeof Contents));
  check(
      cudaMemcpy(*Result, &Contents, sizeof Contents, cudaMemcpyHostToDevice));
}

Status warpwave::curand::toStatus(cudaError_t Code) {
  switch (Code) {
  case cudaErrorInvalidValue:
    return CURAND_STATUS_OUT_OF_RANGE;
  case cudaErrorNotSupported:
    return CURAND_STATUS_TYPE_ERROR;
  case cudaErrorInitializationError:
    return CURAND_STATUS_NOT_INITIALIZED;
  case cudaErrorMemoryAllocation:
    return CURAND_STATUS_ALLOCATION_FAILED;
  case cudaErrorNoDevice:
    return CURAND_STATUS_INITIALIZATION_FAILED;
  default:
    return CURAND_STATUS_LAUNCH_FAILURE;
  }
}
