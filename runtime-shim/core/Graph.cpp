//===- Graph.cpp - Building graphs ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Graph.h"

#include "core/Module.h"

using namespace warpwave;

static void checkCount(unsigned Count) {
  require(Count && Count <= INT_MAX,
          "the number of references is out of range");
}

UserObject::UserObject(void *Data, cudaHostFn_t Destroy, unsigned Count,
                       unsigned Flags)
    : Data(Data), Destroy(Destroy), References(Count) {
  require(
      Destroy && Flags == cudaUserObjectNoDestructorSync,
      "a user object needs a destructor and cudaUserObjectNoDestructorSync");
  checkCount(Count);
}

void UserObject::retain(unsigned Count) {
  checkCount(Count);
  References += Count;
}

void UserObject::release(unsigned Count) {
  checkCount(Count);
  require(Count <= References, "the object has fewer references");
  if ((References -= Count) == 0) {
    Destroy(Data);
    retire();
  }
}

static bool managesMemory(const Work &Item) {
  return std::holds_alternative<AllocateWork>(Item) ||
         std::holds_alternative<FreeWork>(Item);
}

static void releaseChild(Work &Item) {
  if (auto *Child = std::get_if<ChildWork>(&Item))
    Child->Body->retire();
}

/// A node gets its own clone of a child graph.
static Work adopt(Work Item) {
  if (auto *Child = std::get_if<ChildWork>(&Item)) {
    Child->Body = share(Child->Body->clone());
    Child->Body->IsChild = true;
  }
  return Item;
}

void Node::onRetire() { releaseChild(Item); }

void Node::replace(Work Other) {
  require(Other.index() == Item.index() && !managesMemory(Item),
          "the node is of another type, or cannot be changed");
  if (auto *Call = std::get_if<KernelWork>(&Other)) {
    Call->Attributes = as<KernelWork>().Attributes;
    Call->Call.Cooperative = as<KernelWork>().Call.Cooperative;
  }
  Work Old = std::exchange(Item, adopt(std::move(Other)));
  releaseChild(Old);
}

void Node::destroy() {
  require(std::ranges::none_of(Parent->Nodes, managesMemory, &Node::Item),
          cudaErrorNotSupported,
          "a graph that allocates or frees cannot lose nodes");
  for (Node *Earlier : Dependencies)
    std::erase(Earlier->Dependents, this);
  for (Node *Later : Dependents)
    std::erase(Later->Dependencies, this);
  std::erase(Parent->Nodes, this);
  retire();
}

static void checkNodeAttribute(unsigned Which) {
  require(Which && Which <= cudaLaunchAttributeNvlinkUtilCentricScheduling &&
              Which != cudaLaunchAttributeSynchronizationPolicy,
          "kernel nodes have no such attribute");
}

cudaLaunchAttributeValue Node::attribute(unsigned Which) {
  checkNodeAttribute(Which);
  KernelWork &Own = as<KernelWork>();
  cudaLaunchAttributeValue Value = Own.Attributes[Which];
  if (Which == cudaLaunchAttributeCooperative)
    Value.cooperative = Own.Call.Cooperative;
  return Value;
}

void Node::setAttribute(unsigned Which, const cudaLaunchAttributeValue &Value) {
  checkNodeAttribute(Which);
  KernelWork &Own = as<KernelWork>();
  if (Which == cudaLaunchAttributeCooperative)
    Own.Call.Cooperative = Value.cooperative;
  else if (Which == cudaLaunchAttributeClusterDimension)
    require(std::max({Value.clusterDim.x, Value.clusterDim.y,
                      Value.clusterDim.z}) <= 1,
            cudaErrorInvalidClusterSize, "the device has no clusters");
  Own.Attributes[Which] = Value;
}

void Node::copyAttributesFrom(Node &Source) {
  as<KernelWork>().Attributes = Source.as<KernelWork>().Attributes;
  as<KernelWork>().Call.Cooperative = Source.as<KernelWork>().Call.Cooperative;
}

static void connect(Node &From, Node &To) {
  From.Dependents.push_back(&To);
  To.Dependencies.push_back(&From);
}

static std::vector<Node *>
findNodes(const Graph &In, const cudaGraphNode_t *Names, size_t Count) {
  require(Names || !Count, "the list of nodes is null");
  std::vector<Node *> Found;
  for (cudaGraphNode_t Name : std::span(Names, Count)) {
    Found.push_back(&find<Node>(Name));
    require(Found.back()->Parent == &In, "the node is in another graph");
  }
  return Found;
}

Node &Graph::add(Work Item, const cudaGraphNode_t *After, size_t Count) {
  std::vector<Node *> Earlier = findNodes(*this, After, Count);
  require(std::set(Earlier.begin(), Earlier.end()).size() == Count,
          "a dependency is named twice");
  Node &Made = create<Node>(*this, adopt(std::move(Item)));
  for (Node *Each : Earlier)
    connect(*Each, Made);
  Nodes.push_back(&Made);
  return Made;
}

void Graph::addEdges(const cudaGraphNode_t *From, const cudaGraphNode_t *To,
                     size_t Count) {
  auto Starts = findNodes(*this, From, Count),
       Ends = findNodes(*this, To, Count);
  for (size_t Index = 0; Index < Count; ++Index) {
    require(Starts[Index] != Ends[Index] &&
                !std::ranges::count(Starts[Index]->Dependents, Ends[Index]),
            "the edge is a loop, or is already there");
    connect(*Starts[Index], *Ends[Index]);
  }
}

void Graph::removeEdges(const cudaGraphNode_t *From, const cudaGraphNode_t *To,
                        size_t Count) {
  auto Starts = findNodes(*this, From, Count),
       Ends = findNodes(*this, To, Count);
  for (size_t Index = 0; Index < Count; ++Index) {
    require(std::erase(Starts[Index]->Dependents, Ends[Index]),
            "there is no such edge");
    std::erase(Ends[Index]->Dependencies, Starts[Index]);
  }
}

void warpwave::listNodes(const std::vector<Node *> &Nodes,
                         cudaGraphNode_t *Result, cudaGraphEdgeData *Data,
                         size_t &Count) {
  require(Result || !Data, "edge data come only with their nodes");
  for (size_t Index = 0; Result && Index < Count; ++Index) {
    Result[Index] = Index < Nodes.size() ? Nodes[Index]->handle() : Handle();
    if (Data)
      Data[Index] = {};
  }
  Count = Result ? std::min(Count, Nodes.size()) : Nodes.size();
}

void Graph::listEdges(cudaGraphNode_t *From, cudaGraphNode_t *To,
                      cudaGraphEdgeData *Data, size_t &Count) const {
  require(!From == !To, "only one end of the edges is asked for");
  std::vector<Node *> Starts, Ends;
  for (Node *Start : Nodes)
    for (Node *End : Start->Dependents) {
      Starts.push_back(Start);
      Ends.push_back(End);
    }
  size_t Room = Count;
  listNodes(Starts, From, Data, Room);
  listNodes(Ends, To, Data, Count);
}

std::vector<Node *> Graph::roots() const {
  std::vector<Node *> Roots = Nodes;
  std::erase_if(Roots, [](Node *Each) { return !Each->Dependencies.empty(); });
  return Roots;
}

Graph &Graph::clone() const {
  require(std::ranges::none_of(Nodes, managesMemory, &Node::Item),
          cudaErrorNotSupported,
          "a graph that allocates or frees cannot be copied");
  Graph &Made = create<Graph>();
  std::map<Node *, Node *> Clones;
  for (Node *Each : Nodes) {
    Clones[Each] = &Made.add(Each->Item, nullptr, 0);
    Clones[Each]->Original = Each->handle();
  }
  for (Node *Each : Nodes)
    for (Node *Earlier : Each->Dependencies)
      connect(*Clones[Earlier], *Clones[Each]);
  for (auto [Resource, Count] : Resources)
    Made.retain(*Resource, Count, 0);
  return Made;
}

Node &Graph::findClone(const Node &Original) const {
  for (Node *Each : Nodes)
    if (Each->Original.Bits == Original.handle().Bits)
      return *Each;
  fail(cudaErrorInvalidValue, "the graph has no clone of the node");
}

static const char *labelOf(const Work &Item) {
  // By cudaGraphNodeType.
  static const char *const Labels[] = {
      "",          "MEMCPY",     "MEMSET",       "HOST", "GRAPH",
      "EMPTY",     "EVENT_WAIT", "EVENT_RECORD", "",     "",
      "MEM_ALLOC", "MEM_FREE",   "BATCH_MEM_OP"};
  auto *Call = std::get_if<KernelWork>(&Item);
  return Call ? Call->Call.Code->Name.c_str() : Labels[typeOf(Item)];
}

void Graph::printDot(const char *Path) const {
  require(Path, "the path is null");
  FILE *File = fopen(Path, "we");
  require(File, cudaErrorOperatingSystem, "the file cannot be created");
  fputs("digraph dot {\n", File);
  for (Node *Each : Nodes) {
    fprintf(File, "  n%lx [label=\"%s\"];\n", Each->handle().Bits,
            labelOf(Each->Item));
    for (Node *Later : Each->Dependents)
      fprintf(File, "  n%lx -> n%lx;\n", Each->handle().Bits,
              Later->handle().Bits);
  }
  fputs("}\n", File);
  require(!fclose(File), cudaErrorOperatingSystem,
          "the file cannot be written");
}

void Graph::destroy() {
  require(!IsChild, "a child graph goes only with its node");
  retire();
}

void Graph::onRetire() {
  for (Node *Each : std::exchange(Nodes, {}))
    Each->retire();
  for (auto [Resource, Count] : std::exchange(Resources, {}))
    Resource->release(Count);
}

void Graph::retain(UserObject &Resource, unsigned Count, unsigned Flags) {
  requireFlags(Flags, cudaGraphUserObjectMove);
  checkCount(Count);
  if (!Flags)
    Resource.retain(Count);
  Resources[&Resource] += Count;
}

void Graph::release(UserObject &Resource, unsigned Count) {
  checkCount(Count);
  auto Held = Resources.find(&Resource);
  require(Held != Resources.end() && Count <= Held->second,
          "the graph has fewer references");
  if ((Held->second -= Count) == 0)
    Resources.erase(Held);
  Resource.release(Count);
}
