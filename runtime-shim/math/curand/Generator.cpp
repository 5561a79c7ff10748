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
  const char *Kernel;
  void (*Fill)(const Request &, const Position &, size_t);
  size_t StateSize;
  unsigned Lanes, LegacyLanes;
};

constexpr Algorithm Xorwow = {"curandXorwow", fillLane<curandStateXORWOW_t>,
                              sizeof(curandStateXORWOW_t), 4096, 4096};
constexpr Algorithm Mrg32k3a = {"curandMrg32k3a",
                                fillLane<curandStateMRG32k3a_t>,
                                sizeof(curandStateMRG32k3a_t), 81920, 4096};
constexpr Algorithm Philox = {"curandPhilox", fillPhilox, 0, 0, 0};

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
  At.Offset = Resumption = Offset;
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

void Generator::run(Request Job, size_t Threads) {
  if (!Threads)
    return;
  size_t StateBytes = Kind.StateSize * At.Lanes;
  if (Where == Place::Host) {
    HostStates.resize(StateBytes);
    At.States = HostStates.data();
    for (size_t Thread = 0; Thread < Threads; ++Thread)
      Kind.Fill(Job, At, Thread);
  } else {
    At.States = DeviceStates.reserve(StateBytes);
    // Small blocks spread XORWOW's few lanes over the whole chip.
    constexpr unsigned BlockSize = 64;
    unsigned Blocks =
        std::min<size_t>(llvm::divideCeil(Threads, BlockSize), 1 << 16);
    void *Arguments[] = {&Job, &At, &Threads};
    check(cudaLaunchKernel(findKernel(Kind.Kernel), Blocks, BlockSize,
                           Arguments, 0, Stream));
  }
  At.Unseeded -= std::min<size_t>(At.Unseeded, Threads);
}

void Generator::seedAll() {
  restartAt(Resumption);
  run({}, At.Lanes);
}

void Generator::generate(const Request &Job) {
  if (!Job.Count)
    return;
  require(Job.Out, "the array is null");
  if (&Kind == &Philox) {
    run(Job, llvm::divideCeil(At.Offset % 4 + Job.Count, 4));
    size_t Rounds = (At.Offset % PhiloxRound + Job.Count) / PhiloxRound;
    At.Offset += Job.Count + (Job.isDouble() ? Rounds * PhiloxRound : 0);
    Resumption += llvm::divideCeil(Job.Count, 4);
    return;
  }
  if (Job.isNormal() && Job.Count % 2)
    refuse(CURAND_STATUS_LENGTH_NOT_MULTIPLE, "normal numbers come in pairs");
  run(Job, std::min<size_t>(turnsOf(Job), At.Lanes));
  At.Offset = Resumption += turnsOf(Job);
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
