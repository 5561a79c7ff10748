//===- Context.cpp - Contexts, and each thread's state --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Context.h"

#include "core/Capture.h"
#include "core/Memory.h"
#include "core/Module.h"
#include "core/Stream.h"
#include "core/Texture.h"

#include <pthread.h>

using namespace warpwave;

namespace {
struct Primary {
  Context *Value;
  int References = 0;
};
} // namespace

/// Guards the life cycle of all contexts.
static std::recursive_mutex Lock;

// A thread_local object would be gone before the main thread runs static
// destructors, which may still call CUDA.
static thread_local ThreadState *State;

static void onThreadExit(void *) {
  for (auto [Id, Name] : State->OwnStreams)
    if (Stream *Own = tryFind<Stream>(Name); Own && phase() == Phase::Running)
      Own->retire();
  delete std::exchange(State, nullptr);
}

ThreadState &warpwave::thisThread() {
  if (!State) [[unlikely]] {
    static const pthread_key_t Key = [] {
      pthread_key_t Made;
      pthread_key_create(&Made, onThreadExit);
      return Made;
    }();
    pthread_setspecific(Key, State = new ThreadState);
  }
  return *State;
}

void Context::activate() {
  if (Active.load(std::memory_order_acquire)) [[likely]]
    return;
  std::lock_guard Guard(Lock);
  if (Active)
    return;
  Id = nextId();
  LegacyStream = &create<Stream>(*this);
  Active = true;
}

void Context::deactivate() {
  std::lock_guard Guard(Lock);
  if (!Active)
    return;
  DeviceScope Scope(Gpu);
  try {
    Gpu.waitForAll();
  } catch (const Failure &) {
    // Getting rid of a failed context is the way to recover.
  }
  Active = false;
  auto Siblings = selectObjects([&](Object &Each, Kind OfKind) {
    auto *Other = static_cast<Context *>(&Each);
    return OfKind == Kind::Context && &Other->Gpu == &Gpu && Other->Active;
  });
  // Contexts of one device share its libraries' modules, heap and error.
  if (Siblings.empty())
    unloadLibraries(Gpu);
  destroyTexturesOf(*this);
  for (auto &Owned :
       selectObjects([&](Object &Each, Kind) { return Each.Owner == this; }))
    Owned->retire();
  freeAllocationsOf(*this);
  if (Siblings.empty())
    Gpu.reset();
  Peers.clear();
  Flags = 0;
  CacheConfig = cudaFuncCachePreferNone;
}

void Context::setFlags(unsigned NewFlags) {
  requireFlags(NewFlags, CU_CTX_FLAGS_MASK);
  require(std::popcount(NewFlags & CU_CTX_SCHED_MASK) <= 1,
          "more than one way of scheduling is set");
  Flags = NewFlags;
}

void Context::enablePeer(Context &Peer, unsigned PeerFlags) {
  requireFlags(PeerFlags, 0);

  require(canAccessPeer(Gpu.Ordinal, Peer.Gpu.Ordinal),
          cudaErrorPeerAccessUnsupported, "the devices are not peers");
  Peer.activate();
  std::lock_guard Guard(Lock);
  require(Peers.insert(Peer.Id).second, cudaErrorPeerAccessAlreadyEnabled,
          "the access is already enabled");
  // HIP's access stays on, as other contexts of the device may need it.
  int Status = hipDeviceEnablePeerAccess.Unchecked(Peer.Gpu.Ordinal, 0);
  if (Status && Status != cudaErrorPeerAccessAlreadyEnabled)
    failInHip(hipDeviceEnablePeerAccess.Name, Status);
}

void Context::disablePeer(Context &Peer) {
  std::lock_guard Guard(Lock);
  require(Peers.erase(Peer.Id), cudaErrorPeerAccessNotEnabled,
          "the access is not enabled");
}

void Context::synchronize() {
  forbidCapturesIn(*this);
  Gpu.waitForAll();
  trimPools(Gpu);
}

static Primary &primaryOf(Device &Gpu) {
  static std::vector<Primary> All = [] {
    std::vector<Primary> Made;
    for (int Ordinal = 0; Ordinal < deviceCount(); ++Ordinal)
      Made.push_back(
          {&create<Context>(findDevice(Ordinal), /*IsPrimary=*/true)});
    return Made;
  }();
  return All[Gpu.Ordinal];
}

Context &warpwave::primaryContext(Device &Gpu) { return *primaryOf(Gpu).Value; }

Context &warpwave::retainPrimaryContext(Device &Gpu) {
  std::lock_guard Guard(Lock);
  Primary &Shared = primaryOf(Gpu);
  Shared.Value->activate();
  ++Shared.References;
  return *Shared.Value;
}

void warpwave::releasePrimaryContext(Device &Gpu) {
  std::lock_guard Guard(Lock);
  Primary &Shared = primaryOf(Gpu);
  require(Shared.References > 0, cudaErrorDeviceUninitialized,
          "the primary context is not retained");
  if (--Shared.References == 0)
    Shared.Value->deactivate();
}

/// The runtime API holds one reference to each primary context that it uses.
static void adoptForRuntime(Context &Used) {
  if (!Used.HeldByRuntime.load(std::memory_order_relaxed) &&
      !Used.HeldByRuntime.exchange(true)) [[unlikely]]
    retainPrimaryContext(Used.Gpu);
  Used.activate();
}

Context *warpwave::tryCurrentContext() {
  auto &Stack = thisThread().ContextStack;
  return Stack.empty() ? nullptr : tryFind<Context>(Stack.back());
}

Context &warpwave::currentContext() {
  auto &Stack = thisThread().ContextStack;
  require(!Stack.empty(), cudaErrorDeviceUninitialized,
          "the thread has no current context");
  Context &Current = find<Context>(Stack.back());
  require(Current.Active, cudaErrorContextIsDestroyed,
          "the current context has been reset");
  return Current;
}

Context &warpwave::contextOrCurrent(CUcontext Name) {
  return Name ? find<Context>(Name) : currentContext();
}

Device &warpwave::runtimeDevice() {
  Context *Current = tryCurrentContext();
  return Current ? Current->Gpu : findDevice(thisThread().DeviceOrdinal);
}

void warpwave::bindRuntimeContext() {
  auto &Stack = thisThread().ContextStack;
  if (Stack.empty()) [[unlikely]]
    Stack.push_back(primaryContext(runtimeDevice()).handle());
  Context &Current = find<Context>(Stack.back());
  if (Current.IsPrimary)
    adoptForRuntime(Current);
  Current.Gpu.select();
  Current.Gpu.checkStickyError();
}

void warpwave::setRuntimeDevice(Device &Gpu) {
  adoptForRuntime(primaryContext(Gpu));
  setCurrentContext(primaryContext(Gpu).handle());
  thisThread().DeviceOrdinal = Gpu.Ordinal;
}

void warpwave::setValidDevices(const int *Ordinals, int Count) {
  require(Count >= 0 && Count <= deviceCount() && (Ordinals || !Count),
          "the list of devices is not valid");
  for (int Ordinal : std::span(Ordinals, Count))
    findDevice(Ordinal);
  // No device is exclusive, so the first always serves.
  thisThread().DeviceOrdinal = Count ? Ordinals[0] : 0;
}

Context &warpwave::createContext(Device &Gpu, unsigned Flags,
                                 const CUctxCreateParams *Parameters) {
  if (Parameters) {
    require(!Parameters->numExecAffinityParams,
            cudaErrorUnsupportedExecAffinity,
            "a context cannot be given part of a device");
    require(!Parameters->cigParams, cudaErrorNotSupported,
            "there is no graphics interoperability");
  }
  auto Made = std::make_shared<Context>(Gpu, /*IsPrimary=*/false);
  Made->setFlags(Flags);
  Made->publish(Kind::Context);
  Made->activate();
  thisThread().ContextStack.push_back(Made->handle());
  return *Made;
}

void warpwave::destroyContext(Context &Doomed) {
  require(!Doomed.IsPrimary, cudaErrorDeviceUninitialized,
          "a primary context is released, not destroyed");
  if (tryCurrentContext() == &Doomed)
    popContext();
  Doomed.deactivate();
  Doomed.retire();
}

void warpwave::setCurrentContext(CUcontext Name) {
  if (Name)
    find<Context>(Name);
  auto &Stack = thisThread().ContextStack;
  if (!Stack.empty())
    Stack.pop_back();
  if (Name)
    Stack.push_back(Name);
}

Handle warpwave::popContext() {
  auto &Stack = thisThread().ContextStack;
  require(!Stack.empty(), cudaErrorDeviceUninitialized,
          "the thread has no current context");
  Handle Popped = Stack.back();
  Stack.pop_back();
  return Popped;
}

cudaFuncCache warpwave::checkedCacheConfig(unsigned Config) {
  require(Config <= cudaFuncCachePreferEqual,
          "there is no such cache preference");
  return cudaFuncCache(Config);
}

void warpwave::checkSharedMemoryConfig(unsigned Config) {
  require(Config <= cudaSharedMemBankSizeEightByte,
          "there is no such bank size");
}
