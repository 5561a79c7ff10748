//===- Capture.cpp - Recording streams into graphs ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Capture.h"

#include "core/Graph.h"

using namespace warpwave;

struct warpwave::Capture {
  const unsigned long long Id = nextId();
  ThreadState *const Thread = &thisThread();
  cudaStreamCaptureMode Mode;
  std::shared_ptr<Graph> Result;
  bool OwnsResult;
  /// The first began the capture, and the others joined it through events.
  std::vector<Stream *> Streams;
  bool Spoiled = false, Ended = false;
  /// Plain edges, for captureInfo() to point at.
  std::vector<cudaGraphEdgeData> Edges;
};

std::atomic<int> warpwave::CaptureCount;
static std::recursive_mutex Lock;
static std::vector<Capture *> Ongoing;

/// Spoils the captures that object to a call, and fails if there are any.
static void forbidIf(const std::function<bool(Capture &)> &Objects,
                     cudaError_t Code, const char *Cause) {
  if (!CaptureCount)
    return;
  std::lock_guard Guard(Lock);
  bool Forbidden = false;
  for (Capture *Each : Ongoing)
    if (Objects(*Each))
      Forbidden = Each->Spoiled = true;
  require(!Forbidden, Code, Cause);
}

static bool blocksLegacyStream(const Capture &Session, const Stream &Legacy) {
  return std::ranges::any_of(Session.Streams, [&](Stream *Each) {
    return Each->Owner == Legacy.Owner &&
           !(Each->Flags & cudaStreamNonBlocking);
  });
}

static const char *const LegacyCause =
    "the legacy stream would wait for a stream that is capturing";

bool warpwave::isCapturingSlow(Stream &Queue) {
  if (Queue.isLegacy())
    forbidIf([&](Capture &Each) { return blocksLegacyStream(Each, Queue); },
             cudaErrorStreamCaptureImplicit, LegacyCause);
  std::lock_guard Guard(Lock);
  Capture *Session = Queue.Captured.Session.get();
  require(!Session || !Session->Spoiled, cudaErrorStreamCaptureInvalidated,
          "an earlier call spoiled the capture");
  return Session;
}

void warpwave::forbidUnsafeCall() {
  ThreadState &Thread = thisThread();
  forbidIf(
      [&](Capture &Each) {
        if (Thread.CaptureMode == cudaStreamCaptureModeRelaxed)
          return false;
        if (Each.Thread == &Thread)
          return Each.Mode != cudaStreamCaptureModeRelaxed;
        return Each.Mode == cudaStreamCaptureModeGlobal &&
               Thread.CaptureMode == cudaStreamCaptureModeGlobal;
      },
      cudaErrorStreamCaptureUnsupported,
      "a graph could not replay this call, and the capture's mode forbids such "
      "calls");
}

void warpwave::forbidCaptureOf(Stream &Queue) {
  if (isCapturing(Queue))
    forbidIf(
        [&](Capture &Each) { return &Each == Queue.Captured.Session.get(); },
        cudaErrorStreamCaptureUnsupported, "the stream is capturing");
}

void warpwave::forbidCapturesIn(Context &Whole) {
  forbidIf(
      [&](Capture &Each) {
        return std::ranges::count(Each.Streams, &Whole, &Stream::Owner);
      },
      cudaErrorStreamCaptureUnsupported,
      "a stream of the context is capturing");
}

void warpwave::forbidWaitingOn(Stream &Queue) {
  forbidCaptureOf(Queue);
  forbidUnsafeCall();
}

void warpwave::forbidWaitingOn(Event &Marker) {
  if (Marker.WasCaptured) {
    forbidIf(
        [&](Capture &Each) { return &Each == Marker.Captured.Session.get(); },
        cudaErrorCapturedEvent, "the event was last recorded in a capture");
    fail(cudaErrorInvalidValue, "the event was last recorded in a capture");
  }
  forbidUnsafeCall();
}

void warpwave::capture(Stream &Queue, Work Item) {
  std::lock_guard Guard(Lock);
  auto &[Session, After] = Queue.Captured;
  After = {Session->Result->add(std::move(Item), After.data(), After.size())
               .handle()};
}

void warpwave::captureRecord(Event &Marker, Stream &Queue) {
  std::lock_guard Guard(Lock);
  Marker.Captured = Queue.Captured;
  Marker.WasCaptured = true;
}

static void addDependencies(CapturePoint &Point,
                            std::span<const cudaGraphNode_t> Nodes) {
  for (cudaGraphNode_t Name : Nodes) {
    require(find<Node>(Name).Parent == Point.Session->Result.get(),
            "the node is in another graph");
    if (!std::ranges::count(Point.After, Name))
      Point.After.push_back(Name);
  }
}

void warpwave::captureWait(Event &Marker, Stream &Queue) {
  std::lock_guard Guard(Lock);
  auto &Session = Queue.Captured.Session, &Source = Marker.Captured.Session;
  auto Involved = [&](Capture &Each) {
    return &Each == Session.get() ||
           (Marker.WasCaptured && &Each == Source.get());
  };
  if (!Marker.WasCaptured) {
    // A wait for an event that was never recorded is no dependency.
    if (Marker.WasRecorded)
      forbidIf(Involved, cudaErrorStreamCaptureIsolation,
               "the event was recorded outside the capture");
    return;
  }
  require(!Source->Ended,
          "the event was last recorded in a capture that has ended");
  if (Queue.isLegacy())
    forbidIf(Involved, cudaErrorStreamCaptureImplicit,
             "the legacy stream cannot join a capture");
  if (Session && Session != Source)
    forbidIf(Involved, cudaErrorStreamCaptureMerge,
             "the event belongs to another capture");
  if (!Session) {
    Session = Source;
    Session->Streams.push_back(&Queue);
  }
  addDependencies(Queue.Captured, Marker.Captured.After);
}

void warpwave::beginCapture(Stream &Queue, unsigned Mode, Graph *Into,
                            const cudaGraphNode_t *After, size_t Count) {
  require(Mode <= cudaStreamCaptureModeRelaxed && (After || !Count),
          "there is no such mode, or the dependencies are null");
  require(!Queue.isLegacy(), cudaErrorStreamCaptureUnsupported,
          "the legacy stream cannot be captured");
  std::lock_guard Guard(Lock);
  require(!Queue.Captured.Session, cudaErrorIllegalState,
          "the stream is already capturing");
  CapturePoint Start = {std::make_shared<Capture>()};
  Start.Session->Mode = cudaStreamCaptureMode(Mode);
  Start.Session->Result = share(Into ? *Into : create<Graph>());
  Start.Session->OwnsResult = !Into;
  Start.Session->Streams = {&Queue};
  addDependencies(Start, {After, Count});
  Ongoing.push_back(Start.Session.get());
  Queue.Captured = Start;
  ++CaptureCount;
}

/// Whether the first stream has waited for all work of the others.
static bool isJoined(const Capture &Session) {
  std::set<Node *> Awaited;
  std::vector<Node *> Pending;
  for (cudaGraphNode_t Name : Session.Streams[0]->Captured.After)
    Pending.push_back(&find<Node>(Name));
  while (!Pending.empty()) {
    Node *Next = Pending.back();
    Pending.pop_back();
    if (Awaited.insert(Next).second)
      Pending.insert(Pending.end(), Next->Dependencies.begin(),
                     Next->Dependencies.end());
  }
  for (Stream *Each : Session.Streams)
    for (cudaGraphNode_t Name : Each->Captured.After)
      if (Node &Last = find<Node>(Name);
          !Awaited.contains(&Last) && Last.Dependents.empty())
        return false;
  return true;
}

static void finish(std::shared_ptr<Capture> Session) {
  for (Stream *Each : Session->Streams)
    Each->Captured = {};
  std::erase(Ongoing, Session.get());
  --CaptureCount;
  Session->Ended = true;
  auto Result = std::move(Session->Result);
  if (Session->Spoiled && Session->OwnsResult)
    Result->retire();
}

Graph &warpwave::endCapture(Stream &Queue) {
  std::lock_guard Guard(Lock);
  std::shared_ptr<Capture> Session = Queue.Captured.Session;
  require(Session != nullptr, cudaErrorIllegalState,
          "the stream is not capturing");
  if (Session->Streams[0] != &Queue)
    forbidIf([&](Capture &Each) { return &Each == Session.get(); },
             cudaErrorStreamCaptureUnmatched,
             "another stream began the capture");
  bool RightThread = Session->Mode == cudaStreamCaptureModeRelaxed ||
                     Session->Thread == &thisThread();
  bool Sound = !Session->Spoiled, Joined = Sound && isJoined(*Session);
  Graph &Result = *Session->Result;
  Session->Spoiled = !RightThread || !Joined;
  finish(Session);
  require(RightThread, cudaErrorStreamCaptureWrongThread,
          "another thread began the capture");
  require(Sound, cudaErrorStreamCaptureInvalidated,
          "an earlier call spoiled the capture");
  require(Joined, cudaErrorStreamCaptureUnjoined,
          "the stream has not waited for all streams that joined the capture");
  return Result;
}

void warpwave::leaveCapture(Stream &Queue) {
  std::lock_guard Guard(Lock);
  std::shared_ptr<Capture> Session = Queue.Captured.Session;
  if (!Session)
    return;
  if (Session->Streams[0] != &Queue) {
    std::erase(Session->Streams, &Queue);
    return;
  }
  Session->Spoiled = true;
  finish(Session);
}

void warpwave::setCaptureDependencies(Stream &Queue,
                                      const cudaGraphNode_t *Nodes,
                                      size_t Count, unsigned Flags) {
  requireFlags(Flags, cudaStreamSetCaptureDependencies);
  require(Nodes || !Count, "the dependencies are null");
  std::lock_guard Guard(Lock);
  require(isCapturing(Queue), cudaErrorIllegalState,
          "the stream is not capturing");
  CapturePoint Next = Queue.Captured;
  if (Flags)
    Next.After.clear();
  addDependencies(Next, {Nodes, Count});
  Queue.Captured = Next;
}

cudaStreamCaptureStatus
warpwave::captureInfo(Stream &Queue, unsigned long long *Id, cudaGraph_t *Into,
                      const cudaGraphNode_t **After,
                      const cudaGraphEdgeData **Edges, size_t *Count) {
  if (!CaptureCount)
    return cudaStreamCaptureStatusNone;
  std::lock_guard Guard(Lock);
  if (Queue.isLegacy())
    for (Capture *Each : Ongoing)
      require(!blocksLegacyStream(*Each, Queue), cudaErrorStreamCaptureImplicit,
              LegacyCause);
  auto &[Session, Nodes] = Queue.Captured;
  if (!Session)
    return cudaStreamCaptureStatusNone;
  if (Session->Spoiled)
    return cudaStreamCaptureStatusInvalidated;
  Session->Edges.resize(std::max(Session->Edges.size(), Nodes.size()));
  give(Id, Session->Id);
  give(Into, Session->Result->handle());
  give(After, Nodes.data());
  give(Edges, Session->Edges.data());
  give(Count, Nodes.size());
  return cudaStreamCaptureStatusActive;
}

void warpwave::exchangeCaptureMode(cudaStreamCaptureMode &Mode) {
  require(unsigned(Mode) <= cudaStreamCaptureModeRelaxed,
          "there is no such mode");
  std::swap(Mode, thisThread().CaptureMode);
}
