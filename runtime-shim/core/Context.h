//===- Context.h - Contexts, and each thread's state ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All contexts of a device share HIP's one. A context owns what was made in it.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_CONTEXT_H
#define WARPWAVE_RUNTIME_SHIM_CORE_CONTEXT_H

#include "core/Device.h"

#include <set>

namespace warpwave {

struct Stream;

struct Context : Object {
  static constexpr Kind OwnKind = Kind::Context;

  Context(Device &Gpu, bool IsPrimary) : Gpu(Gpu), IsPrimary(IsPrimary) {}

  /// Readies the context for use, unless it is ready.
  void activate();
  /// Destroys all that it owns. A primary context can be activated again.
  void deactivate();

  void setFlags(unsigned NewFlags);
  void enablePeer(Context &Peer, unsigned PeerFlags);
  void disablePeer(Context &Peer);
  void synchronize();

  Device &Gpu;
  const bool IsPrimary;
  std::atomic<bool> Active = false;
  std::atomic<bool> HeldByRuntime = false;
  std::atomic<unsigned long long> Id = 0;
  std::atomic<unsigned> Flags = 0;
  /// Preferences that AMD chips have no use for. Programs can read them back.
  std::atomic<cudaFuncCache> CacheConfig = cudaFuncCachePreferNone;
  Stream *LegacyStream = nullptr;

private:
  std::set<unsigned long long> Peers;
};

struct CallConfiguration {
  dim3 Grid, Block;
  size_t SharedBytes;
  cudaStream_t Queue;
};

struct ThreadState {
  cudaError_t LastError = cudaSuccess;
  /// The device that the runtime API uses while the stack is empty.
  int DeviceOrdinal = 0;
  std::vector<Handle> ContextStack;
  /// The thread's own stream in each context, by the context's Id.
  std::map<unsigned long long, Handle> OwnStreams;
  /// Launches whose arguments are still being evaluated.
  std::vector<CallConfiguration> Configurations;
  cudaStreamCaptureMode CaptureMode = cudaStreamCaptureModeGlobal;
};

ThreadState &thisThread();

/// The thread's current context, or null.
Context *tryCurrentContext();
/// The thread's current context, which must be usable.
Context &currentContext();
/// What the runtime API does first: falls back on a primary context.
void bindRuntimeContext();
/// The device that the runtime API would use.
Device &runtimeDevice();
/// The context that an argument names, where null means the current one.
Context &contextOrCurrent(CUcontext Name);

Context &primaryContext(Device &Gpu);
Context &retainPrimaryContext(Device &Gpu);
void releasePrimaryContext(Device &Gpu);

Context &createContext(Device &Gpu, unsigned Flags,
                       const CUctxCreateParams *Parameters);
void destroyContext(Context &Doomed);
void setCurrentContext(CUcontext Name);
Handle popContext();
void setRuntimeDevice(Device &Gpu);
void setValidDevices(const int *Ordinals, int Count);

cudaFuncCache checkedCacheConfig(unsigned Config);
void checkSharedMemoryConfig(unsigned Config);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_CONTEXT_H
