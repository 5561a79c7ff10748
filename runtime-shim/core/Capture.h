//===- Capture.h - Recording streams into graphs ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// HIP's capture misses some calls and applies its errors to the whole process,
// so HIP never learns of these captures.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_CAPTURE_H
#define WARPWAVE_RUNTIME_SHIM_CORE_CAPTURE_H

#include "core/Work.h"

namespace warpwave {

/// Zero nearly always, which keeps the checks below off the fast path.
extern std::atomic<int> CaptureCount;

bool isCapturingSlow(Stream &Queue);

/// Whether work for this stream goes to a graph. Fails if the stream cannot
/// take work at all, because of a capture.
inline bool isCapturing(Stream &Queue) {
  return CaptureCount.load(std::memory_order_relaxed) && isCapturingSlow(Queue);
}

/// Adds a node to the graph of a stream that is capturing.
void capture(Stream &Queue, Work Item);

template <class Item> void submit(Stream &Queue, const Item &Job) {
  if (isCapturing(Queue))
    capture(Queue, Job);
  else
    run(Job, Queue);
}

void captureRecord(Event &Marker, Stream &Queue);
void captureWait(Event &Marker, Stream &Queue);
/// Takes a stream that is being destroyed out of its capture.
void leaveCapture(Stream &Queue);

// Each of these fails if a capture forbids the call, and spoils that capture.

/// For a call that a graph could not replay, such as cudaMalloc.
void forbidUnsafeCall();
void forbidCaptureOf(Stream &Queue);
void forbidCapturesIn(Context &Whole);
void forbidWaitingOn(Stream &Queue);
void forbidWaitingOn(Event &Marker);

/// Without `Into`, the capture makes a graph of its own.
void beginCapture(Stream &Queue, unsigned Mode, Graph *Into,
                  const cudaGraphNode_t *After, size_t Count);
Graph &endCapture(Stream &Queue);
void setCaptureDependencies(Stream &Queue, const cudaGraphNode_t *Nodes,
                            size_t Count, unsigned Flags);
cudaStreamCaptureStatus captureInfo(Stream &Queue,
                                    unsigned long long *Id = nullptr,
                                    cudaGraph_t *Into = nullptr,
                                    const cudaGraphNode_t **After = nullptr,
                                    const cudaGraphEdgeData **Edges = nullptr,
                                    size_t *Count = nullptr);
void exchangeCaptureMode(cudaStreamCaptureMode &Mode);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_CAPTURE_H
