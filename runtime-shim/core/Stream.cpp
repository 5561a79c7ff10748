//===- Stream.cpp - Streams and events ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Stream.h"

#include "core/Capture.h"
#include "core/Memory.h"

#include <cstring>

using namespace warpwave;

Stream::Stream(Context &In) : Gpu(In.Gpu) { Owner = &In; }

Stream::Stream(Context &In, unsigned Flags, int Priority)
    : Gpu(In.Gpu), Flags(Flags),
      Priority(std::clamp(Priority, GreatestPriority, 0)),
      Hip(Gpu.acquireStream(Flags,
                            Priority < 0 ? HighPriority : NormalPriority)) {
  Owner = &In;
}

void Stream::onRetire() {
  leaveCapture(*this);
  if (Hip)
    Gpu.releaseStream(Hip);
}

Stream &warpwave::createStream(unsigned Flags, int Priority) {
  requireFlags(Flags, cudaStreamNonBlocking);
  return create<Stream>(currentContext(), Flags, Priority);
}

void warpwave::destroyStream(cudaStream_t Name) { find<Stream>(Name).retire(); }

Stream &warpwave::findStream(cudaStream_t Name, bool PerThread) {
  if (Name == cudaStreamLegacy || (!Name && !PerThread))
    return *currentContext().LegacyStream;
  if (Name && Name != cudaStreamPerThread)
    return find<Stream>(Name);
  Handle &Own = thisThread().OwnStreams[currentContext().Id];
  if (!Own.Bits)
    Own = createStream(cudaStreamDefault, 0).handle();
  return find<Stream>(Own);
}

/// Passes on "not ready", which is an answer and not a failure.
static cudaError_t readiness(Device &Gpu, const char *Function, int Status) {
  Gpu.checkStickyError();
  if (Status && Status != cudaErrorNotReady)
    failInHip(Function, Status);
  return cudaError_t(Status);
}

cudaError_t Stream::query() {
  forbidWaitingOn(*this);
  return readiness(Gpu, hipStreamQuery.Name, hipStreamQuery.Unchecked(Hip));
}

void Stream::synchronize() {
  forbidWaitingOn(*this);
  drain();
  trimPools(Gpu);
}

static void checkStreamAttribute(unsigned Which) {
  require(Which == cudaStreamAttributeAccessPolicyWindow ||
              Which == cudaStreamAttributeSynchronizationPolicy ||
              Which == cudaStreamAttributePriority ||
              Which == cudaStreamAttributeMemSyncDomain ||
              Which == cudaStreamAttributeMemSyncDomainMap,
          "streams have no such attribute");
}

cudaLaunchAttributeValue Stream::attribute(unsigned Which) {
  checkStreamAttribute(Which);
  if (auto Set = Attributes.find(Which); Set != Attributes.end())
    return Set->second;
  cudaLaunchAttributeValue Default = {};
  if (Which == cudaStreamAttributePriority)
    Default.priority = Priority;
  else if (Which == cudaStreamAttributeSynchronizationPolicy)
    memset(&Default.syncPolicy, -1, sizeof Default.syncPolicy); // Not set.
  return Default;
}

void Stream::setAttribute(unsigned Which,
                          const cudaLaunchAttributeValue &Value) {
  checkStreamAttribute(Which);
  if (Which == cudaStreamAttributePriority)
    Priority = std::clamp(Value.priority, GreatestPriority, 0);
  else
    Attributes[Which] = Value;
}

void Stream::copyAttributesFrom(const Stream &Source) {
  Attributes = Source.Attributes;
  Priority = Source.Priority;
}

void warpwave::enqueueCall(Stream &Queue, std::function<void()> Call) {
  using Owned = std::unique_ptr<std::function<void()>>;
  Owned Pending(new std::function(std::move(Call)));
  auto Run = [](void *Data) { (*Owned(static_cast<Owned::pointer>(Data)))(); };
  hipLaunchHostFunc(Queue.Hip, Run, Pending.get());
  Pending.release();
}

void warpwave::addCallback(Stream &Queue, unsigned Flags,
                           std::function<void(cudaError_t)> Callback) {
  requireFlags(Flags, 0);
  forbidCaptureOf(Queue);
  enqueueCall(Queue,
              [&Gpu = Queue.Gpu, Callback] { Callback(Gpu.stickyError()); });
}

Event::Event(Context &In, unsigned Flags) : Gpu(In.Gpu), Flags(Flags) {
  requireFlags(Flags, cudaEventBlockingSync | cudaEventDisableTiming |
                          cudaEventInterprocess);
  hipEventCreateWithFlags(&Hip, Flags);
  Owner = &In;
}

Event::Event(Context &In, cudaIpcEventHandle_t Shared)
    : Gpu(In.Gpu), Flags(cudaEventDisableTiming | cudaEventInterprocess) {
  hipIpcOpenEventHandle(&Hip, Shared);
  Owner = &In;
}

Event::~Event() {
  if (!queuesAreLost() && phase() == Phase::Running)
    hipEventDestroy.Unchecked(Hip);
}

cudaError_t Event::query() {
  forbidWaitingOn(*this);
  return readiness(Gpu, hipEventQuery.Name, hipEventQuery.Unchecked(Hip));
}

void Event::synchronize() {
  forbidWaitingOn(*this);
  Gpu.waitForEvent(Hip);
}

void Event::record(Stream &Queue, unsigned RecordFlags) {
  requireFlags(RecordFlags, cudaEventRecordExternal);
  require(&Queue.Gpu == &Gpu, cudaErrorInvalidResourceHandle,
          "the event and the stream are on different devices");
  if (isCapturing(Queue))
    return RecordFlags ? capture(Queue, RecordWork{share(*this)})
                       : captureRecord(*this, Queue);
  require(!RecordFlags, cudaErrorIllegalState,
          "only a capture can record an external event");
  run(RecordWork{share(*this)}, Queue);
}

void Event::holdUp(Stream &Queue, unsigned WaitFlags) {
  requireFlags(WaitFlags, cudaEventWaitExternal);
  bool Capturing = isCapturing(Queue);
  if (WaitFlags) {
    require(Capturing, cudaErrorIllegalState,
            "only a capture can wait for an external event");
    capture(Queue, WaitWork{share(*this)});
  } else if (Capturing || WasCaptured) {
    captureWait(*this, Queue);
  } else {
    hipStreamWaitEvent(Queue.Hip, Hip, 0);
  }
}

cudaError_t Event::timeUntil(Event &End, float &Milliseconds) {
  forbidWaitingOn(*this);
  forbidWaitingOn(End);
  return readiness(Gpu, hipEventElapsedTime.Name,
                   hipEventElapsedTime.Unchecked(&Milliseconds, Hip, End.Hip));
}

cudaIpcEventHandle_t Event::exportHandle() {
  require(Flags & cudaEventInterprocess, cudaErrorInvalidResourceHandle,
          "the event lacks cudaEventInterprocess");
  cudaIpcEventHandle_t Shared = {};
  hipIpcGetEventHandle(&Shared, Hip);
  return Shared;
}

static auto streamsOf(Context &Whole) {
  forbidCapturesIn(Whole);
  return selectObjects([&](Object &Each, Kind OfKind) {
    return OfKind == Kind::Stream && Each.Owner == &Whole;
  });
}

void Event::recordAll(Context &Whole) {
  require(&Whole == Owner, cudaErrorInvalidResourceHandle,
          "the event belongs to another context");
  DeviceScope Scope(Gpu);
  Stream Gather(Whole, cudaStreamNonBlocking, 0);
  for (auto &Each : streamsOf(Whole)) {
    record(static_cast<Stream &>(*Each), 0);
    holdUp(Gather, 0);
  }
  record(Gather, 0);
  Gpu.releaseStream(Gather.Hip);
}

void Event::holdUpAll(Context &Whole) {
  DeviceScope Scope(Whole.Gpu);
  for (auto &Each : streamsOf(Whole))
    holdUp(static_cast<Stream &>(*Each), 0);
}
