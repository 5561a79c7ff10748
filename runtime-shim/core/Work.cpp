//===- Work.cpp - The small kinds of work ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Work.h"

#include "core/Capture.h"
#include "core/Memory.h"

using namespace warpwave;

cudaGraphNodeType warpwave::typeOf(const Work &Item) {
  // In the order of Work's alternatives.
  static const int Types[] = {
      cudaGraphNodeTypeKernel,         cudaGraphNodeTypeMemcpy,
      cudaGraphNodeTypeMemset,         cudaGraphNodeTypeHost,
      cudaGraphNodeTypeGraph,          cudaGraphNodeTypeEmpty,
      cudaGraphNodeTypeWaitEvent,      cudaGraphNodeTypeEventRecord,
      cudaGraphNodeTypeMemAlloc,       cudaGraphNodeTypeMemFree,
      CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, cudaGraphNodeTypeGraph};
  static_assert(std::size(Types) == std::variant_size_v<Work>);
  return cudaGraphNodeType(Types[Item.index()]);
}

HostWork warpwave::makeHostWork(const cudaHostNodeParams &Given) {
  require(Given.fn, "the function is null");
  return {Given};
}

void warpwave::run(const HostWork &Item, Stream &Queue) {
  // CUDA skips host functions once a kernel has failed.
  enqueueCall(Queue, [&Gpu = Queue.Gpu, Call = Item.Given] {
    if (!Gpu.stickyError())
      Call.fn(Call.userData);
  });
}

void warpwave::run(const WaitWork &Item, Stream &Queue) {
  hipStreamWaitEvent(Queue.Hip, Item.Marker->Hip, 0);
}

void warpwave::run(const RecordWork &Item, Stream &Queue) {
  hipEventRecord(Item.Marker->Hip, Queue.Hip);
  Item.Marker->WasCaptured = false;
  Item.Marker->WasRecorded = true;
}

// Memory of graphs

namespace {
struct Usage {
  uint64_t Now = 0, UsedPeak = 0, ReservedPeak = 0;
};
} // namespace

static std::mutex BlockLock;
static std::map<void *, std::weak_ptr<GraphBlock>> Blocks;
static std::map<Device *, Usage> UsageOf;

GraphBlock::GraphBlock(Device &Gpu, size_t Size) : Gpu(Gpu), Size(Size) {
  DeviceScope Scope(Gpu);
  hipMalloc(&Base, Size);
}

GraphBlock::~GraphBlock() {
  {
    std::lock_guard Guard(BlockLock);
    Blocks.erase(Base);
    UsageOf[&Gpu].Now -= Size;
  }
  if (!queuesAreLost())
    hipFree.Unchecked(Base);
}

AllocateWork warpwave::makeAllocateWork(Device &Gpu, size_t Size) {
  require(Size, "the size is zero");
  auto Block = std::make_shared<GraphBlock>(Gpu, Size);
  std::lock_guard Guard(BlockLock);
  Blocks[Block->Base] = Block;
  Usage &Total = UsageOf[&Gpu];
  Total.Now += Size;
  Total.UsedPeak = std::max(Total.UsedPeak, Total.Now);
  Total.ReservedPeak = std::max(Total.ReservedPeak, Total.Now);
  return {Block};
}

FreeWork warpwave::makeFreeWork(void *Pointer) {
  std::lock_guard Guard(BlockLock);
  auto Found = Blocks.find(Pointer);
  require(Found != Blocks.end(),
          "a graph can free only what a graph allocated");
  return {Found->second.lock()};
}

void warpwave::run(const AllocateWork &Item, Stream &) {
  GraphBlock &Block = *Item.Block;
  auto *Made = new Allocation{static_cast<char *>(Block.Base), Block.Size,
                              Allocation::InGraph, &Block.Gpu};
  Made->Source = Item.Block;
  recordAllocation(Made);
}

void warpwave::run(const FreeWork &Item, Stream &) {
  forgetAllocation(Item.Block->Base);
}

uint64_t warpwave::graphMemoryAttribute(Device &Gpu, unsigned Which) {
  require(Which <= cudaGraphMemAttrReservedMemHigh,
          "there is no such attribute");
  std::lock_guard Guard(BlockLock);
  const Usage &Total = UsageOf[&Gpu];
  if (Which == cudaGraphMemAttrUsedMemHigh)
    return Total.UsedPeak;
  return Which == cudaGraphMemAttrReservedMemHigh ? Total.ReservedPeak
                                                  : Total.Now;
}

void warpwave::resetGraphMemoryAttribute(Device &Gpu, unsigned Which,
                                         uint64_t Value) {
  require(!Value && (Which == cudaGraphMemAttrUsedMemHigh ||
                     Which == cudaGraphMemAttrReservedMemHigh),
          "only the peaks can be set, and only to zero");
  std::lock_guard Guard(BlockLock);
  Usage &Total = UsageOf[&Gpu];
  (Which == cudaGraphMemAttrUsedMemHigh ? Total.UsedPeak : Total.ReservedPeak) =
      Total.Now;
}

// Waits on and writes of words in memory

static bool isWait(CUstreamBatchMemOpType Type) {
  return Type == CU_STREAM_MEM_OP_WAIT_VALUE_32 ||
         Type == CU_STREAM_MEM_OP_WAIT_VALUE_64;
}

static size_t wordSize(CUstreamBatchMemOpType Type) {
  return Type == CU_STREAM_MEM_OP_WAIT_VALUE_32 ||
                 Type == CU_STREAM_MEM_OP_WRITE_VALUE_32
             ? 4
             : 8;
}

MemoryOperationWork
warpwave::makeMemoryOperationWork(const CUstreamBatchMemOpParams *Operations,
                                  unsigned Count, unsigned Flags) {
  requireFlags(Flags, 0);
  require(Count <= 256 && (Operations || !Count),
          "a batch has at most 256 operations");
  for (const CUstreamBatchMemOpParams &Each : std::span(Operations, Count)) {
    CUstreamBatchMemOpType Type = Each.operation;
    require(Type >= CU_STREAM_MEM_OP_WAIT_VALUE_32 &&
                Type <= CU_STREAM_MEM_OP_BARRIER,
            "there is no such operation");
    require(Type != CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES, cudaErrorNotSupported,
            "the device cannot flush remote writes");
    if (Type == CU_STREAM_MEM_OP_BARRIER)
      continue;
    // A write has the layout of a wait.
    requireFlags(Each.waitValue.flags, isWait(Type) ? 3 : 1);
    require(Each.waitValue.address % wordSize(Type) == 0,
            "the word is misaligned");
    checkRange(reinterpret_cast<void *>(Each.waitValue.address), wordSize(Type),
               /*MustBeOnDevice=*/true);
  }
  return {{Operations, Operations + Count}};
}

MemoryOperationWork
warpwave::makeMemoryOperationWork(CUstreamBatchMemOpType Type, void *Address,
                                  uint64_t Value, unsigned Flags) {
  CUstreamBatchMemOpParams Only = {};
  Only.waitValue = {
      Type, reinterpret_cast<CUdeviceptr>(Address), {.value64 = Value}, Flags};
  return makeMemoryOperationWork(&Only, 1, 0);
}

void warpwave::run(const MemoryOperationWork &Item, Stream &Queue) {
  for (const CUstreamBatchMemOpParams &Each : Item.Operations) {
    const auto &Word = Each.waitValue;
    void *Address = reinterpret_cast<void *>(Word.address);
    // A barrier adds nothing: HIP orders each of these after the last.
    if (Each.operation == CU_STREAM_MEM_OP_WAIT_VALUE_32)
      hipStreamWaitValue32(Queue.Hip, Address, Word.value, Word.flags,
                           UINT32_MAX);
    else if (Each.operation == CU_STREAM_MEM_OP_WAIT_VALUE_64)
      hipStreamWaitValue64(Queue.Hip, Address, Word.value64, Word.flags,
                           UINT64_MAX);
    else if (Each.operation == CU_STREAM_MEM_OP_WRITE_VALUE_32)
      hipStreamWriteValue32(Queue.Hip, Address, Word.value, 0);
    else if (Each.operation == CU_STREAM_MEM_OP_WRITE_VALUE_64)
      hipStreamWriteValue64(Queue.Hip, Address, Word.value64, 0);
  }
}

// Work of ROCm's libraries

void warpwave::run(const HipWork &Item, Stream &Queue) {
  hipGraphLaunch(Item.Executable.get(), Queue.Hip);
}

void warpwave::submitHipWork(Stream &Queue, int (*Enqueue)(void *, void *),
                             void *Data) {
  require(Enqueue, "the function is null");
  DeviceScope Scope(Queue.Gpu);
  auto CheckCall = [](int Status) {
    if (Status)
      failInHip("the function", Status);
  };
  if (!isCapturing(Queue))
    return CheckCall(Enqueue(Queue.Hip, Data));

  // While it is captured, nothing else uses the stream in HIP.
  void *Recorded, *Executable;
  hipStreamBeginCapture(Queue.Hip, cudaStreamCaptureModeRelaxed);
  int Status = Enqueue(Queue.Hip, Data);
  if (int Spoilt = hipStreamEndCapture.Unchecked(Queue.Hip, &Recorded)) {
    // HIP keeps the stream unusable until a capture on it ends well.
    hipStreamBeginCapture(Queue.Hip, cudaStreamCaptureModeRelaxed);
    hipStreamEndCapture(Queue.Hip, &Recorded);
    hipGraphDestroy(Recorded);
    failInHip(hipStreamEndCapture.Name, Spoilt);
  }
  std::shared_ptr<void> Owner(Recorded, hipGraphDestroy.Unchecked);
  CheckCall(Status);
  hipGraphInstantiateWithFlags(&Executable, Recorded, 0);
  capture(Queue, HipWork{{Executable, [Owner](void *Doomed) {
                            hipGraphExecDestroy.Unchecked(Doomed);
                          }}});
}
