//===- Stream.h - Streams and events ----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_STREAM_H
#define WARPWAVE_RUNTIME_SHIM_CORE_STREAM_H

#include "core/Context.h"

namespace warpwave {

struct Capture;
struct Node;

/// The priority that is not the default. HIP has one above it.
constexpr int GreatestPriority = -1;

/// Attributes of a stream or a kernel node. They are hints that AMD chips have
/// no use for, and are only kept for the program to read back.
using Hints = std::map<unsigned, cudaLaunchAttributeValue>;

/// Where a stream or an event stands in a capture.
struct CapturePoint {
  std::shared_ptr<Capture> Session;
  std::vector<cudaGraphNode_t> After;
};

struct Stream : Object {
  static constexpr Kind OwnKind = Kind::Stream;

  /// A context's legacy default stream.
  explicit Stream(Context &In);
  Stream(Context &In, unsigned Flags, int Priority);

  bool isLegacy() const { return !Hip; }
  cudaError_t query();
  void synchronize();
  /// Waits for the stream's work, with no regard to captures.
  void drain() { Gpu.waitFor({&Hip, 1}); }

  cudaLaunchAttributeValue attribute(unsigned Which);
  void setAttribute(unsigned Which, const cudaLaunchAttributeValue &Value);
  void copyAttributesFrom(const Stream &Source);

  Device &Gpu;
  const unsigned Flags = 0;
  int Priority = 0;
  const unsigned long long Id = nextId();
  void *const Hip = nullptr;
  Hints Attributes;
  /// Guarded by the lock of all captures.
  CapturePoint Captured;

private:
  void onRetire() override;
};

/// The stream that an argument names. With `PerThread`, null means the
/// thread's own stream.
Stream &findStream(cudaStream_t Name, bool PerThread);
Stream &createStream(unsigned Flags, int Priority);
void destroyStream(cudaStream_t Name);

/// Runs a function on the host when the stream reaches this point.
void enqueueCall(Stream &Queue, std::function<void()> Call);

void addCallback(Stream &Queue, unsigned Flags,
                 std::function<void(cudaError_t)> Callback);

struct Event : Object {
  static constexpr Kind OwnKind = Kind::Event;

  Event(Context &In, unsigned Flags);
  Event(Context &In, cudaIpcEventHandle_t Shared);
  ~Event() override;

  cudaError_t query();
  void synchronize();
  void record(Stream &Queue, unsigned RecordFlags);
  void holdUp(Stream &Queue, unsigned WaitFlags);
  cudaError_t timeUntil(Event &End, float &Milliseconds);
  cudaIpcEventHandle_t exportHandle();

  /// Records the end of all work in a context.
  void recordAll(Context &Whole);
  /// Makes all later work of a context wait for this event.
  void holdUpAll(Context &Whole);

  Device &Gpu;
  const unsigned Flags;
  void *Hip = nullptr;
  /// Guarded by the lock of all captures.
  CapturePoint Captured;
  /// Whether the last record was captured, and so never happened.
  std::atomic<bool> WasCaptured = false;
  std::atomic<bool> WasRecorded = false;
};

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_STREAM_H
