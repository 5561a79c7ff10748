//===- Entry.cpp - What every entry point does ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Entry.h"

#include "ErrorTexts.inc"

using namespace warpwave;

bool warpwave::enter(Api Family, Needs Wanted, bool Releases) {
  if (Phase Now = phase(); Now != Phase::Running) [[unlikely]] {
    // The process is ending, and that releases everything.
    if (Now == Phase::Unloading && Releases)
      return false;
    require(Now != Phase::Unloading, cudaErrorCudartUnloading,
            "the process is ending, and HIP has shut down");
    require(Family == Api::Runtime, cudaErrorInitializationError,
            "cuInit has not been called, or has failed");
    initialize();
  }
  if (Wanted == Needs::Devices)
    return true;
  if (Family == Api::Runtime) {
    bindRuntimeContext();
  } else if (Context *Current = tryCurrentContext()) {
    // A call that finds no context in its arguments asks for the current one.
    Current->Gpu.select();
    Current->Gpu.checkStickyError();
  }
  return true;
}

void Argument::show(const void *Value) {
  snprintf(Text, sizeof Text, "%p", Value);
}

void Argument::show(long long Value) {
  snprintf(Text, sizeof Text, "%lld", Value);
}

void Argument::show(dim3 Value) {
  snprintf(Text, sizeof Text, "{%u, %u, %u}", Value.x, Value.y, Value.z);
}

cudaError_t warpwave::reportFailure(Api Family, const char *Name,
                                    std::initializer_list<Argument> Arguments) {
  Failure Problem = currentFailure();
  cudaError_t Code = Problem.Code;
  if (Family == Api::Runtime)
    thisThread().LastError = Code;
  else
    Code = cudaError_t(toDriverCode(Code));

  // No handler can be around the calls that register a program's device code.
  announceFailure(/*MayThrow=*/Name[0] != '_', [&] {
    std::string Message = Name + std::string("(");
    for (const Argument &Each : Arguments)
      Message += (&Each == Arguments.begin() ? "" : ", ") +
                 std::string(Each.Name) + '=' + Each.Text;
    const char *CodeName = (Family == Api::Runtime ? runtimeErrorText(Code)
                                                   : driverErrorText(Code))
                               .Name;
    return Message + ") returned " +
           (CodeName ? CodeName : std::to_string(Code)) + ": " + Problem.what();
  });
  return Code;
}

cudaError_t warpwave::lastError(bool Clear) {
  cudaError_t &Last = thisThread().LastError;
  return Clear ? std::exchange(Last, cudaSuccess) : Last;
}

void *warpwave::findDriverFunction(const char *Name, int Version,
                                   uint64_t Flags, bool PerThread,
                                   CUdriverProcAddressQueryResult *Outcome) {
  require(Name && Flags <= CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM,
          "the name is null, or the flags are not valid");
  require(Version <= CUDA_VERSION, "the version is newer than the driver");
  if (Flags)
    PerThread = Flags == CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM;
  for (const DriverSymbol &Each : driverSymbols())
    if (Each.Name == Name && Version < Each.Before) {
      give(Outcome, Each.Legacy ? CU_GET_PROC_ADDRESS_SUCCESS
                                : CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT);
      return PerThread ? Each.PerThread : Each.Legacy;
    }
  give(Outcome, CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND);
  return nullptr;
}

void warpwave::giveSpan(void **Base, size_t *Size, std::span<char> Whole) {
  require(Base || Size, "no result is asked for");
  give(Base, Whole.data());
  give(Size, Whole.size());
}

void warpwave::giveHandles(void *Result, unsigned Room,
                           const std::vector<Handle> &All) {
  require(Result, "the place for the result is null");
  std::copy_n(All.begin(), std::min<size_t>(Room, All.size()),
              static_cast<void **>(Result));
}

void warpwave::giveParameter(size_t *Offset, size_t *Size,
                             KernelInfo::Parameter Found) {
  required(Offset, "the place for the offset") = Found.Offset;
  give(Size, Found.Size);
}

const char *warpwave::knownText(const char *Text) {
  require(Text, "there is no such error code");
  return Text;
}
