//===- NodeParameters.cpp - The APIs' records of nodes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Copy.h"
#include "core/Graph.h"
#include "core/Launch.h"
#include "core/Memory.h"

using namespace warpwave;

KernelWork warpwave::makeKernelWork(const cudaKernelNodeParams &Given) {
  return KernelWork(makeLaunch(Given.func, Given.gridDim, Given.blockDim,
                               Given.sharedMemBytes, Given.kernelParams,
                               Given.extra));
}

KernelWork warpwave::makeKernelWork(const CUDA_KERNEL_NODE_PARAMS &Given) {
  void *Name = Given.func ? Handle(Given.func)
                          : find<Kernel>(Given.kern)
                                .on(contextOrCurrent(Given.ctx).Gpu)
                                .handle();
  return makeKernelWork({Name,
                         {Given.gridDimX, Given.gridDimY, Given.gridDimZ},
                         {Given.blockDimX, Given.blockDimY, Given.blockDimZ},
                         Given.sharedMemBytes,
                         Given.kernelParams,
                         Given.extra});
}

cudaKernelNodeParams warpwave::runtimeParameters(const KernelWork &Item) {
  const Launch &Call = Item.Call;
  return {const_cast<void *>(Call.Code->RuntimeName.load()), Call.Grid,
          Call.Block, unsigned(Call.SharedBytes), Call.Arguments};
}

CUDA_KERNEL_NODE_PARAMS warpwave::driverParameters(const KernelWork &Item) {
  const Launch &Call = Item.Call;
  return {Call.Code->handle(), Call.Grid.x,
          Call.Grid.y,         Call.Grid.z,
          Call.Block.x,        Call.Block.y,
          Call.Block.z,        unsigned(Call.SharedBytes),
          Call.Arguments};
}

ChildWork warpwave::makeChildWork(const Graph &Body) {
  return {share(const_cast<Graph &>(Body))};
}

AllocateWork warpwave::makeAllocateWork(cudaMemAllocNodeParams &Given) {
  AllocateWork Made = makeAllocateWork(
      poolDeviceAt(Given.poolProps.location, Given.poolProps.allocType),
      Given.bytesize);
  Given.dptr = Made.Block->Base;
  return Made;
}

cudaMemAllocNodeParams warpwave::runtimeParameters(const AllocateWork &Item) {
  GraphBlock &Block = *Item.Block;
  return {{cudaMemAllocationTypePinned,
           cudaMemHandleTypeNone,
           {cudaMemLocationTypeDevice, Block.Gpu.Ordinal}},
          nullptr,
          0,
          Block.Size,
          Block.Base};
}

CUDA_BATCH_MEM_OP_NODE_PARAMS
warpwave::driverParameters(MemoryOperationWork &Item) {
  return {currentContext().handle(), unsigned(Item.Operations.size()),
          Item.Operations.data()};
}

/// A record as an earlier or another API's record that it starts like.
template <class To, class From> static To &viewAs(From &Record) {
  static_assert(sizeof(To) <= sizeof(From));
  return reinterpret_cast<To &>(Record);
}

Work warpwave::makeWork(cudaGraphNodeParams &Given) {
  switch (Given.type) {
  case cudaGraphNodeTypeKernel:
    return makeKernelWork(viewAs<cudaKernelNodeParams>(Given.kernel));
  case cudaGraphNodeTypeMemcpy:
    return makeCopyWork(Given.memcpy.copyParams);
  case cudaGraphNodeTypeMemset:
    return makeFillWork(viewAs<cudaMemsetParams>(Given.memset));
  case cudaGraphNodeTypeHost:
    return makeHostWork({Given.host.fn, Given.host.userData});
  case cudaGraphNodeTypeGraph:
    if (Given.graph.ownership != cudaGraphChildGraphOwnershipClone)
      failAloud(cudaErrorNotSupported,
                "a child graph can be cloned into a node, but not moved");
    return makeChildWork(find<Graph>(Given.graph.graph));
  case cudaGraphNodeTypeEmpty:
    return EmptyWork{};
  case cudaGraphNodeTypeWaitEvent:
    return WaitWork{share(find<Event>(Given.eventWait.event))};
  case cudaGraphNodeTypeEventRecord:
    return RecordWork{share(find<Event>(Given.eventRecord.event))};
  case cudaGraphNodeTypeMemAlloc:
    return makeAllocateWork(viewAs<cudaMemAllocNodeParams>(Given.alloc));
  case cudaGraphNodeTypeMemFree:
    return makeFreeWork(Given.free.dptr);
  case cudaGraphNodeTypeExtSemaphoreSignal:
  case cudaGraphNodeTypeExtSemaphoreWait:
  case cudaGraphNodeTypeConditional:
    failAloud(cudaErrorNotSupported, "conditional nodes and nodes with "
                                     "external semaphores are not supported");
  default:
    fail(cudaErrorInvalidValue, "there is no node type %d", Given.type);
  }
}

Work warpwave::makeWork(CUgraphNodeParams &Given) {
  switch (Given.type) {
  case CU_GRAPH_NODE_TYPE_KERNEL:
    return makeKernelWork(viewAs<CUDA_KERNEL_NODE_PARAMS>(Given.kernel));
  case CU_GRAPH_NODE_TYPE_MEMCPY:
    return makeCopyWork(describeCopy(Given.memcpy.copyParams));
  case CU_GRAPH_NODE_TYPE_BATCH_MEM_OP:
    return makeMemoryOperationWork(Given.memOp.paramArray, Given.memOp.count,
                                   Given.memOp.flags);
  default:
    return makeWork(viewAs<cudaGraphNodeParams>(Given));
  }
}
