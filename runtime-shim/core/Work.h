//===- Work.h - What a stream can be asked to do ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A piece of work is a checked value. A stream runs it at once, or a graph
// keeps it as a node and runs it on each launch.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_WORK_H
#define WARPWAVE_RUNTIME_SHIM_CORE_WORK_H

#include "core/Stream.h"

#include <variant>

namespace warpwave {

struct Function;
struct Graph;

/// A launch whose arguments belong to the caller.
struct Launch {
  Function *Code;
  dim3 Grid, Block;
  size_t SharedBytes;
  /// The address of each argument, or null if they are packed in one buffer.
  void **Arguments;
  void *Packed = nullptr;
  bool Cooperative = false;
};

/// A launch that owns a copy of its arguments.
struct KernelWork {
  explicit KernelWork(const Launch &Borrowed);

  struct Storage {
    std::shared_ptr<Function> Code;
    std::vector<char> Bytes;
    std::vector<void *> Addresses;
  };
  Launch Call;
  std::shared_ptr<Storage> Owned;
  Hints Attributes;
};

struct CopyWork {
  /// One end of the copy, with the distances between its rows and slices.
  struct Side {
    char *Start;
    size_t Pitch, SlicePitch;
    bool OnDevice;
  };
  cudaMemcpy3DParms Given;
  Side To, From;
  /// The width is in bytes.
  cudaExtent Size;
};

/// Device memory with a fixed address, for an allocation node.
struct GraphBlock : Object {
  GraphBlock(Device &Gpu, size_t Size);
  ~GraphBlock() override;

  Device &Gpu;
  const size_t Size;
  void *Base;
};

struct FillWork {
  cudaMemsetParams Given;
};
struct HostWork {
  cudaHostNodeParams Given;
};
struct ChildWork {
  std::shared_ptr<Graph> Body;
};
struct EmptyWork {};
struct WaitWork {
  std::shared_ptr<Event> Marker;
};
struct RecordWork {
  std::shared_ptr<Event> Marker;
};
struct AllocateWork {
  std::shared_ptr<GraphBlock> Block;
};
struct FreeWork {
  std::shared_ptr<GraphBlock> Block;
};
struct MemoryOperationWork {
  std::vector<CUstreamBatchMemOpParams> Operations;
};
/// Calls to ROCm's libraries, as an executable graph of HIP's.
struct HipWork {
  std::shared_ptr<void> Executable;
};

using Work = std::variant<KernelWork, CopyWork, FillWork, HostWork, ChildWork,
                          EmptyWork, WaitWork, RecordWork, AllocateWork,
                          FreeWork, MemoryOperationWork, HipWork>;

cudaGraphNodeType typeOf(const Work &Item);

HostWork makeHostWork(const cudaHostNodeParams &Given);
AllocateWork makeAllocateWork(Device &Gpu, size_t Size);
FreeWork makeFreeWork(void *Pointer);
MemoryOperationWork
makeMemoryOperationWork(const CUstreamBatchMemOpParams *Operations,
                        unsigned Count, unsigned Flags);
MemoryOperationWork makeMemoryOperationWork(CUstreamBatchMemOpType Type,
                                            void *Address, uint64_t Value,
                                            unsigned Flags);

void run(const Launch &Call, Stream &Queue);
inline void run(const KernelWork &Item, Stream &Queue) {
  run(Item.Call, Queue);
}
void run(const CopyWork &Item, Stream &Queue);
void run(const FillWork &Item, Stream &Queue);
void run(const HostWork &Item, Stream &Queue);
inline void run(const EmptyWork &, Stream &) {}
void run(const WaitWork &Item, Stream &Queue);
void run(const RecordWork &Item, Stream &Queue);
void run(const AllocateWork &Item, Stream &Queue);
void run(const FreeWork &Item, Stream &Queue);
void run(const MemoryOperationWork &Item, Stream &Queue);
void run(const HipWork &Item, Stream &Queue);

/// Lets `Enqueue` put work on a stream of HIP's, in the order of `Queue`.
void submitHipWork(Stream &Queue, int (*Enqueue)(void *, void *), void *Data);

uint64_t graphMemoryAttribute(Device &Gpu, unsigned Which);
void resetGraphMemoryAttribute(Device &Gpu, unsigned Which, uint64_t Value);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_WORK_H
