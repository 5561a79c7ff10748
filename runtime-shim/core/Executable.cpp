//===- Executable.cpp - Running and updating graphs -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Capture.h"
#include "core/Graph.h"
#include "core/Memory.h"
#include "core/Module.h"

using namespace warpwave;

static Plan::Step makeStep(const Work &Item, Handle Origin) {
  // A child graph may change or go later, so its plan stands in for it.
  if (auto *Child = std::get_if<ChildWork>(&Item))
    return {ChildWork{}, Origin, {}, std::make_shared<Plan>(*Child->Body)};
  return {Item, Origin};
}

Plan::Plan(const Graph &Source) {
  std::map<const Node *, size_t> IndexOf;
  std::vector<size_t> Waiting;
  // The oldest node that is ready runs first, which keeps a capture's order.
  std::set<size_t> Ready;
  for (Node *Each : Source.Nodes) {
    if (Each->Dependencies.empty())
      Ready.insert(Steps.size());
    IndexOf[Each] = Steps.size();
    Steps.push_back(makeStep(Each->Item, Each->handle()));
    Waiting.push_back(Each->Dependencies.size());
  }
  for (Node *Each : Source.Nodes)
    for (Node *Earlier : Each->Dependencies)
      Steps[IndexOf[Each]].After.push_back(IndexOf[Earlier]);
  while (!Ready.empty()) {
    RunOrder.push_back(Ready.extract(Ready.begin()).value());
    for (Node *Later : Source.Nodes[RunOrder.back()]->Dependents)
      if (--Waiting[IndexOf[Later]] == 0)
        Ready.insert(IndexOf[Later]);
  }
  require(RunOrder.size() == Steps.size(), "the graph has a cycle");

  for (auto [Resource, Count] : Source.Resources) {
    Resource->retain(1);
    Resources.emplace_back(Resource,
                           [](UserObject *Held) { Held->release(1); });
  }
}

Executable::Executable(const Graph &Source, unsigned long long Flags)
    : Flags(Flags), Current(Source) {
  require(!(Flags & cudaGraphInstantiateFlagDeviceLaunch),
          cudaErrorNotSupported, "device code cannot launch graphs");
  requireFlags(Flags, cudaGraphInstantiateFlagAutoFreeOnLaunch |
                          cudaGraphInstantiateFlagUseNodePriority);
  Owner = &currentContext();
}

Executable &warpwave::instantiate(const Graph &Source,
                                  cudaGraphInstantiateParams &Parameters) {
  Parameters.errNode_out = nullptr;
  Parameters.result_out = cudaGraphInstantiateInvalidStructure;
  Plan Checked(Source);
  Parameters.result_out = cudaGraphInstantiateError;
  // There is nothing to upload.
  Executable &Made = create<Executable>(
      Source, Parameters.flags & ~cudaGraphInstantiateFlagUpload);
  Parameters.result_out = cudaGraphInstantiateSuccess;
  return Made;
}

/// The device that work has to run on, or null if any will do.
static Device *deviceOf(const Work &Item) {
  if (auto *Call = std::get_if<KernelWork>(&Item))
    return &Call->Call.Code->Code->Gpu;
  auto *Record = std::get_if<RecordWork>(&Item);
  return Record ? &Record->Marker->Gpu : nullptr;
}

/// Makes later work of one stream wait for what is now in another.
static void chain(Stream &First, Stream &Second) {
  DeviceScope Scope(First.Gpu);
  Event Marker(*First.Owner, cudaEventDisableTiming);
  hipEventRecord(Marker.Hip, First.Hip);
  hipStreamWaitEvent(Second.Hip, Marker.Hip, 0);
}

static void runPlan(const Plan &Whole, Stream &Queue);

static void runStep(const Plan::Step &Next, Stream &Queue) {
  if (Device *Other = deviceOf(Next.Item); Other && Other != &Queue.Gpu) {
    Stream Detour(primaryContext(*Other), cudaStreamNonBlocking, 0);
    chain(Queue, Detour);
    runStep(Next, Detour);
    chain(Detour, Queue);
    return Other->releaseStream(Detour.Hip);
  }
  std::visit(
      [&]<class T>(const T &Item) {
        if constexpr (std::is_same_v<T, ChildWork>)
          runPlan(*Next.Nested, Queue);
        else
          run(Item, Queue);
      },
      Next.Item);
}

static void runPlan(const Plan &Whole, Stream &Queue) {
  for (size_t Index : Whole.RunOrder)
    if (Whole.Steps[Index].Enabled)
      runStep(Whole.Steps[Index], Queue);
  // User objects have to outlive the launch.
  if (!Whole.Resources.empty())
    enqueueCall(Queue, [Held = Whole.Resources] {});
}

void Executable::launch(Stream &Queue) {
  forbidCaptureOf(Queue);
  if (!(Flags & cudaGraphInstantiateFlagAutoFreeOnLaunch))
    for (const Plan::Step &Each : Current.Steps)
      if (auto *Allocate = std::get_if<AllocateWork>(&Each.Item))
        require(!findAllocation(Allocate->Block->Base),
                "memory of the graph's last launch has not been freed");

  // Launches of one executable never overlap, whatever their streams.
  if (Finished && LastStream != Queue.Id)
    hipStreamWaitEvent(Queue.Hip, Finished->Hip, 0);
  runPlan(Current, Queue);
  if (!Finished || &Finished->Gpu != &Queue.Gpu) {
    DeviceScope Scope(Queue.Gpu);
    Finished = std::make_shared<Event>(*Queue.Owner, cudaEventDisableTiming);
  }
  hipEventRecord(Finished->Hip, Queue.Hip);
  LastStream = Queue.Id;
}

/// Why one plan cannot replace another, if it cannot.
static cudaGraphExecUpdateResultInfo compare(const Plan &Old, const Plan &New) {
  if (Old.Steps.size() != New.Steps.size())
    return {cudaGraphExecUpdateErrorTopologyChanged};
  for (size_t Index = 0; Index < New.Steps.size(); ++Index) {
    const Plan::Step &Was = Old.Steps[Index], &Is = New.Steps[Index];
    if (Was.After != Is.After)
      return {cudaGraphExecUpdateErrorTopologyChanged, Is.Origin};
    if (Was.Item.index() != Is.Item.index())
      return {cudaGraphExecUpdateErrorNodeTypeChanged, Is.Origin};
    if (deviceOf(Was.Item) != deviceOf(Is.Item))
      return {cudaGraphExecUpdateErrorUnsupportedFunctionChange, Is.Origin};
    if (Is.Nested)
      if (cudaGraphExecUpdateResultInfo Inner =
              compare(*Was.Nested, *Is.Nested);
          Inner.result)
        return Inner;
  }
  return {cudaGraphExecUpdateSuccess};
}

/// Takes the work of a plan of the same shape. Steps keep their nodes and
/// switches.
static void assign(Plan &Old, Plan &New) {
  for (size_t Index = 0; Index < New.Steps.size(); ++Index)
    if (Plan::Step &Was = Old.Steps[Index], &Is = New.Steps[Index]; Is.Nested)
      assign(*Was.Nested, *Is.Nested);
    else
      Was.Item = std::move(Is.Item);
  Old.Resources = std::move(New.Resources);
}

void Executable::update(const Graph &Source,
                        cudaGraphExecUpdateResultInfo &Info) {
  Plan Next(Source);
  Info = compare(Current, Next);
  require(!Info.result, cudaErrorGraphExecUpdateFailure,
          "the graphs differ in shape, or in a node's type or device");
  assign(Current, Next);
}

static Plan::Step *findStep(Plan &Whole, Handle Origin) {
  for (Plan::Step &Each : Whole.Steps) {
    if (Each.Origin.Bits == Origin.Bits)
      return &Each;
    if (Plan::Step *Inner =
            Each.Nested ? findStep(*Each.Nested, Origin) : nullptr)
      return Inner;
  }
  return nullptr;
}

Plan::Step &Executable::stepOf(const Node &Origin) {
  Plan::Step *Found = findStep(Current, Origin.handle());
  require(Found, "the node was not in the graph when it was instantiated");
  return *Found;
}

void Executable::replace(const Node &Origin, Work Other) {
  Plan::Step &Was = stepOf(Origin), Is = makeStep(Other, Was.Origin);
  require(Was.Item.index() == Other.index() &&
              deviceOf(Was.Item) == deviceOf(Other),
          "the node is of another type, or on another device");
  if (Is.Nested) {
    require(!compare(*Was.Nested, *Is.Nested).result,
            cudaErrorGraphExecUpdateFailure,
            "the child graphs differ in shape");
    return assign(*Was.Nested, *Is.Nested);
  }
  if (auto *Call = std::get_if<KernelWork>(&Other))
    Call->Call.Cooperative = std::get<KernelWork>(Was.Item).Call.Cooperative;
  Was.Item = std::move(Other);
}

bool &Executable::enabled(const Node &Origin) {
  Plan::Step &Found = stepOf(Origin);
  require(typeOf(Found.Item) <= cudaGraphNodeTypeMemset,
          "only kernels, copies and fills can be switched off");
  return Found.Enabled;
}
