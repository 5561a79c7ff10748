//===- Plan.cpp - Plans, and their handles --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cufft/Library.h"

using namespace warpwave;
using namespace warpwave::cufft;

/// A spectrum of real data has half the length, plus one, along the fastest
/// dimension. In place, the real rows are padded to hold it.
static Layout packedLayout(const Transform &Wanted, bool IsReal, bool InPlace) {
  std::vector<size_t> Extents = Wanted.Lengths;
  size_t Half = Extents[0] / 2 + 1;
  if (!Wanted.Elements.isComplex())
    Extents[0] = !IsReal ? Half : InPlace ? 2 * Half : Extents[0];
  Layout Result = {{}, 1};
  for (size_t Extent : Extents) {
    Result.Strides.push_back(Result.Distance);
    Result.Distance *= Extent;
  }
  return Result;
}

static RocmObject<rocfft_plan>
createPlan(const Transform &Wanted, rocfft_transform_type Type, bool InPlace) {
  const Kind &Elements = Wanted.Elements;
  auto ArrayType = [&](bool IsReal) {
    return IsReal                 ? rocfft_array_type_real
           : Elements.isComplex() ? rocfft_array_type_complex_interleaved
                                  : rocfft_array_type_hermitian_interleaved;
  };
  Layout In =
      Wanted.Input.value_or(packedLayout(Wanted, Elements.RealInput, InPlace));
  Layout Out = Wanted.Output.value_or(
      packedLayout(Wanted, Elements.RealOutput, InPlace));
  // For a single transform CUDA ignores the distances, and 0 asks for defaults.
  if (Wanted.Count == 1)
    In.Distance = Out.Distance = 0;

  size_t Rank = Wanted.Lengths.size();
  RocmObject<rocfft_plan_description> Description(
      rocfft_plan_description_create, rocfft_plan_description_destroy);
  rocfft_plan_description_set_data_layout(
      Description, ArrayType(Elements.RealInput),
      ArrayType(Elements.RealOutput), nullptr, nullptr, Rank, In.Strides.data(),
      In.Distance, Rank, Out.Strides.data(), Out.Distance);
  return {rocfft_plan_create,
          rocfft_plan_destroy,
          InPlace ? rocfft_placement_inplace : rocfft_placement_notinplace,
          Type,
          Elements.Precision,
          Rank,
          Wanted.Lengths.data(),
          Wanted.Count,
          Description};
}

Plan::Plan(std::optional<Transform> Wanted) : Wanted(std::move(Wanted)) {
  static std::once_flag Started;
  rocfftLibrary.load();
  std::call_once(Started, [] { rocfft_setup(); });
}

void Plan::make(const Transform &Given, size_t *Bytes) {
  if (Wanted)
    refuse(CUFFT_INVALID_PLAN, "the plan has been made already");
  size_t &Result = required(Bytes, "the size");
  Wanted = Given;
  Result = workSize();
}

const Transform &Plan::transform() const {
  if (!Wanted)
    refuse(CUFFT_INVALID_PLAN, "the plan has not been made");
  return *Wanted;
}

Plan::Variant &Plan::variant(int Direction, bool InPlace) {
  const Kind &Elements = transform().Elements;
  rocfft_transform_type Type =
      Elements.RealInput           ? rocfft_transform_type_real_forward
      : Elements.RealOutput        ? rocfft_transform_type_real_inverse
      : Direction == CUFFT_FORWARD ? rocfft_transform_type_complex_forward
                                   : rocfft_transform_type_complex_inverse;
  Variant &Found = Variants[{Type, InPlace}];
  if (!Found.Rocfft) {
    // rocFFT's plan belongs to the device that this makes current.
    check(cudaFree(nullptr));
    Found.Rocfft = createPlan(*Wanted, Type, InPlace);
    rocfft_plan_get_work_buffer_size(Found.Rocfft, &Found.WorkSize);
  }
  return Found;
}

size_t Plan::workSize() {
  std::lock_guard Guard(Lock);
  size_t Bytes = 0;
  for (int Direction : {CUFFT_FORWARD, CUFFT_INVERSE}) {
    Bytes = std::max(Bytes, variant(Direction, /*InPlace=*/false).WorkSize);
    try {
      Bytes = std::max(Bytes, variant(Direction, /*InPlace=*/true).WorkSize);
    } catch (const Failure &) {
      // Many layouts cannot be transformed in place. run() reports that.
    }
  }
  return Bytes;
}

namespace {
/// Lets the first use of a plan allocate, though a stream is capturing.
struct RelaxedCapture {
  RelaxedCapture() { check(cudaThreadExchangeStreamCaptureMode(&Mode)); }
  ~RelaxedCapture() { cudaThreadExchangeStreamCaptureMode(&Mode); }
  cudaStreamCaptureMode Mode = cudaStreamCaptureModeRelaxed;
};
} // namespace

void Plan::run(std::optional<Kind> Expected, void *In, void *Out,
               int Direction) {
  const Kind &Elements = transform().Elements;
  require(In && Out, cudaErrorLaunchFailure, "an array is null");
  if (Expected.value_or(Elements) != Elements)
    refuse(CUFFT_INVALID_TYPE, "the plan is for another type of transform");
  require(!Elements.isComplex() || Direction == CUFFT_FORWARD ||
              Direction == CUFFT_INVERSE,
          "there is no such direction");

  std::lock_guard Guard(Lock);
  RelaxedCapture Scope;
  Variant &Chosen = variant(Direction, In == Out);
  RocmObject<rocfft_execution_info> Info(rocfft_execution_info_create,
                                         rocfft_execution_info_destroy);
  if (size_t Bytes = Chosen.WorkSize) {
    if (!WorkArea && !MayAllocate)
      refuse(CUFFT_NO_WORKSPACE, "the plan has no work area");
    rocfft_execution_info_set_work_buffer(
        Info, WorkArea ? WorkArea : Chosen.OwnArea.reserve(Bytes), Bytes);
  }
  onStream(Stream, [&](void *HipStream) {
    rocfft_execution_info_set_stream(Info, HipStream);
    rocfft_execute(Chosen.Rocfft, &In, &Out, Info);
  });
}

static std::mutex PlansLock;
static std::map<cufftHandle, Plan> Plans;
static cufftHandle LastHandle;

void cufft::addPlan(cufftHandle *Result, std::optional<Transform> Wanted) {
  cufftHandle &Place = required(Result, "the result");
  std::lock_guard Guard(PlansLock);
  Place = Plans.try_emplace(++LastHandle, std::move(Wanted)).first->first;
}

Plan &cufft::use(cufftHandle Handle) {
  std::lock_guard Guard(PlansLock);
  auto Found = Plans.find(Handle);
  if (Found == Plans.end())
    refuse(CUFFT_INVALID_PLAN, "there is no such plan");
  return Found->second;
}

void cufft::removePlan(cufftHandle Handle) {
  std::lock_guard Guard(PlansLock);
  if (!Plans.erase(Handle) && Handle != CUFFT_PLAN_NULL)
    refuse(CUFFT_INVALID_PLAN, "there is no such plan");
}

Status cufft::toStatus(cudaError_t Code) {
  switch (Code) {
  case cudaErrorInvalidValue:
    return CUFFT_INVALID_VALUE;
  case cudaErrorNotSupported:
    return CUFFT_NOT_SUPPORTED;
  case cudaErrorInitializationError:
    return CUFFT_SETUP_FAILED;
  case cudaErrorMemoryAllocation:
    return CUFFT_ALLOC_FAILED;
  case cudaErrorLaunchFailure:
    return CUFFT_EXEC_FAILED;
  default:
    return CUFFT_INTERNAL_ERROR;
  }
}
