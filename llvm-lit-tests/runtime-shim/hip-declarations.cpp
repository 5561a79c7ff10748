// Checks the shim's declarations of HIP against HIP's own headers.
// REQUIRES: large-downloads
// RUN: clang++ -std=c++20 -fsyntax-only -w -D__HIP_PLATFORM_AMD__ -isystem %downloads/hip-headers/usr/include -I%toolkit/include -I%source/runtime-shim %s
// NO-TIDY: it needs HIP's headers.
// Leave out the templates that overload the C functions.
#define __HIP_DISABLE_CPP_FUNCTIONS__
#include <hip/hip_runtime_api.h>

// HIP's header has defined dim3 and the vector types.
#define WARPWAVE_VECTOR_TYPES_H
#include "core/Hip.h"

#include <cstddef>
#include <type_traits>

using warpwave::HipProperties;

// Whether an argument of our type can stand for one of HIP's.
template <class Ours, class Theirs> consteval bool passesAs() {
  using A = std::remove_cv_t<std::remove_pointer_t<Ours>>;
  using B = std::remove_cv_t<std::remove_pointer_t<Theirs>>;
  if constexpr (!std::is_pointer_v<Ours>)
    return sizeof(Ours) == sizeof(Theirs) &&
           std::is_class_v<Ours> == std::is_class_v<Theirs> &&
           !std::is_pointer_v<Theirs>;
  else if constexpr (std::is_void_v<A> || std::is_function_v<A>)
    return std::is_pointer_v<Theirs>;
  else
    return std::is_pointer_v<Theirs> && sizeof(A) == sizeof(B);
}

template <class... Ours> struct Takes {
  template <class... Theirs>
  static consteval bool like(hipError_t (*)(Theirs...)) {
    return (passesAs<Ours, Theirs>() && ...);
  }
  // hipMallocFromPoolAsync keeps its template, so nothing can be deduced from it.
  static consteval bool
  like(hipError_t (*function)(void **, size_t, hipMemPool_t, hipStream_t)) {
    return like<void **, size_t, hipMemPool_t, hipStream_t>(function);
  }
};

#define HIP_FUNCTION(Name, ...)                                                \
  static_assert(Takes<__VA_ARGS__>::like(Name), #Name);
#define HIP_ATTRIBUTE(Name, Value)                                             \
  static_assert(hipDeviceAttribute##Name == Value);
#include "core/Hip.def"

static_assert(offsetof(HipProperties, Uuid) == offsetof(hipDeviceProp_t, uuid));
static_assert(offsetof(HipProperties, TotalMemory) ==
              offsetof(hipDeviceProp_t, totalGlobalMem));
static_assert(offsetof(HipProperties, Target) ==
              offsetof(hipDeviceProp_t, gcnArchName));
static_assert(offsetof(cudaMemPoolProps, location) ==
              offsetof(hipMemPoolProps, location));
static_assert(offsetof(cudaMemPoolProps, maxSize) ==
              offsetof(hipMemPoolProps, maxSize));
static_assert(offsetof(CUmemAllocationProp, location) ==
              offsetof(hipMemAllocationProp, location));
static_assert(offsetof(cudaMemAccessDesc, flags) ==
              offsetof(hipMemAccessDesc, flags));

// The values that the shim passes on as they are.
#define SAME(Name) static_assert(long(cuda##Name) == long(hip##Name));
SAME(ErrorNotReady)
SAME(ErrorMemoryAllocation)
SAME(ErrorInvalidResourceHandle)
SAME(ErrorPeerAccessAlreadyEnabled)
SAME(ErrorGraphExecUpdateFailure)
SAME(LimitStackSize)
SAME(StreamNonBlocking)
SAME(StreamCaptureModeRelaxed)
SAME(EventBlockingSync)
SAME(EventDisableTiming)
SAME(EventInterprocess)
SAME(HostRegisterPortable)
SAME(HostRegisterMapped)
SAME(MemAttachGlobal)
SAME(MemcpyDefault)
SAME(MemAdviseSetReadMostly)
SAME(MemAdviseUnsetAccessedBy)
SAME(CpuDeviceId)
SAME(IpcMemLazyEnablePeerAccess)
SAME(MemPoolAttrReleaseThreshold)
SAME(MemPoolAttrUsedMemHigh)
SAME(MemAllocationTypePinned)
SAME(MemLocationTypeDevice)
SAME(MemAccessFlagsProtReadWrite)
static_assert(cudaHostAllocPortable == hipHostMallocPortable &&
              cudaHostAllocMapped == hipHostMallocMapped);
static_assert(CU_STREAM_WAIT_VALUE_EQ == hipStreamWaitValueEq &&
              CU_STREAM_WAIT_VALUE_NOR == hipStreamWaitValueNor);
static_assert(cudaDevP2PAttrNativeAtomicSupported - 1 ==
              hipDevP2PAttrNativeAtomicSupported);
