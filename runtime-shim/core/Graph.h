//===- Graph.h - Graphs and executable graphs -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A launch replays the nodes on one stream, in an order that the edges allow.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_GRAPH_H
#define WARPWAVE_RUNTIME_SHIM_CORE_GRAPH_H

#include "core/Work.h"

namespace warpwave {

struct UserObject : Object {
  static constexpr Kind OwnKind = Kind::UserObject;

  UserObject(void *Data, cudaHostFn_t Destroy, unsigned Count, unsigned Flags);
  void retain(unsigned Count);
  void release(unsigned Count);

private:
  void *const Data;
  const cudaHostFn_t Destroy;
  std::atomic<long> References;
};

struct Node : Object {
  static constexpr Kind OwnKind = Kind::Node;

  Node(Graph &Parent, Work Item) : Parent(&Parent), Item(std::move(Item)) {}

  /// The node's work, which must be of this kind.
  template <class T> T &as() {
    require(std::holds_alternative<T>(Item), "the node is of another type");
    return std::get<T>(Item);
  }
  void replace(Work Other);
  void destroy();

  cudaLaunchAttributeValue attribute(unsigned Which);
  void setAttribute(unsigned Which, const cudaLaunchAttributeValue &Value);
  void copyAttributesFrom(Node &Source);

  Graph *const Parent;
  Work Item;
  std::vector<Node *> Dependencies, Dependents;
  /// The node that this one is a clone of.
  Handle Original;

private:
  void onRetire() override;
};

struct Graph : Object {
  static constexpr Kind OwnKind = Kind::Graph;

  Node &add(Work Item, const cudaGraphNode_t *After, size_t Count);
  void addEdges(const cudaGraphNode_t *From, const cudaGraphNode_t *To,
                size_t Count);
  void removeEdges(const cudaGraphNode_t *From, const cudaGraphNode_t *To,
                   size_t Count);
  void listEdges(cudaGraphNode_t *From, cudaGraphNode_t *To,
                 cudaGraphEdgeData *Data, size_t &Count) const;
  std::vector<Node *> roots() const;
  Graph &clone() const;
  Node &findClone(const Node &Original) const;
  void printDot(const char *Path) const;
  void destroy();

  void retain(UserObject &Resource, unsigned Count, unsigned Flags);
  void release(UserObject &Resource, unsigned Count);

  /// In the order of their creation.
  std::vector<Node *> Nodes;
  /// How many references the graph has to each.
  std::map<UserObject *, unsigned> Resources;
  bool IsChild = false;

private:
  void onRetire() override;
};

/// Stores as many nodes as there is room for, or only their count.
void listNodes(const std::vector<Node *> &Nodes, cudaGraphNode_t *Result,
               cudaGraphEdgeData *Data, size_t &Count);

/// A graph as it was when it was instantiated.
struct Plan {
  explicit Plan(const Graph &Source);

  struct Step {
    Work Item;
    Handle Origin;
    /// The steps that it depends on.
    std::vector<size_t> After;
    std::shared_ptr<Plan> Nested;
    bool Enabled = true;
  };
  /// In the order of the graph's nodes.
  std::vector<Step> Steps;
  std::vector<size_t> RunOrder;
  /// References to user objects.
  std::vector<std::shared_ptr<UserObject>> Resources;
};

struct Executable : Object {
  static constexpr Kind OwnKind = Kind::Executable;

  Executable(const Graph &Source, unsigned long long Flags);

  void launch(Stream &Queue);
  void update(const Graph &Source, cudaGraphExecUpdateResultInfo &Info);
  void replace(const Node &Origin, Work Other);
  /// The switch of a node's step.
  bool &enabled(const Node &Origin);

  const unsigned long long Flags;

private:
  Plan::Step &stepOf(const Node &Origin);

  Plan Current;
  /// The end of the last launch, and the stream that it ran on.
  std::shared_ptr<Event> Finished;
  unsigned long long LastStream = 0;
};

Executable &instantiate(const Graph &Source,
                        cudaGraphInstantiateParams &Parameters);

// NodeParameters.cpp

KernelWork makeKernelWork(const cudaKernelNodeParams &Given);
KernelWork makeKernelWork(const CUDA_KERNEL_NODE_PARAMS &Given);
ChildWork makeChildWork(const Graph &Body);
/// Also stores the memory's address in `Given`.
AllocateWork makeAllocateWork(cudaMemAllocNodeParams &Given);
Work makeWork(cudaGraphNodeParams &Given);
Work makeWork(CUgraphNodeParams &Given);

cudaKernelNodeParams runtimeParameters(const KernelWork &Item);
CUDA_KERNEL_NODE_PARAMS driverParameters(const KernelWork &Item);
cudaMemAllocNodeParams runtimeParameters(const AllocateWork &Item);
CUDA_BATCH_MEM_OP_NODE_PARAMS driverParameters(MemoryOperationWork &Item);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_GRAPH_H
