//===- Copy.h - Copies and fills --------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every copy is described as a cudaMemcpy3DParms, whichever call asked for it.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_COPY_H
#define WARPWAVE_RUNTIME_SHIM_CORE_COPY_H

#include "core/Array.h"
#include "core/Work.h"

namespace warpwave {

/// Where work goes, and whether the call has no "Async" in its name.
struct Order {
  Order(Stream &Queue, bool Blocking = false)
      : Queue(Queue), Blocking(Blocking) {}
  Stream &Queue;
  bool Blocking;
};

/// One end of a copy of rows.
struct Place {
  Place(const void *Pointer, size_t Pitch)
      : Pointer(const_cast<void *>(Pointer)), Pitch(Pitch) {}
  Place(Array &In, size_t ByteOffset, size_t Row)
      : In(&In), ByteOffset(ByteOffset), Row(Row) {}

  void *Pointer = nullptr;
  size_t Pitch = 0;
  Array *In = nullptr;
  size_t ByteOffset = 0, Row = 0;
};

cudaMemcpy3DParms describeCopy(void *To, const void *From, size_t Size,
                               cudaMemcpyKind Direction);
cudaMemcpy3DParms describeCopy(Place To, Place From, size_t Width,
                               size_t Height, cudaMemcpyKind Direction);
cudaMemcpy3DParms describeCopy(const cudaMemcpy3DPeerParms &Given);
cudaMemcpy3DParms describeCopy(const CUDA_MEMCPY2D &Given);
cudaMemcpy3DParms describeCopy(const CUDA_MEMCPY3D &Given);
cudaMemcpy3DParms describeCopy(const CUDA_MEMCPY3D_PEER &Given);
cudaMemcpy3DParms describeCopyToSymbol(const void *Symbol, const void *From,
                                       size_t Size, size_t Offset,
                                       cudaMemcpyKind Direction);
cudaMemcpy3DParms describeCopyFromSymbol(void *To, const void *Symbol,
                                         size_t Size, size_t Offset,
                                         cudaMemcpyKind Direction);
CUDA_MEMCPY3D toDriver(const CopyWork &Item);

CopyWork makeCopyWork(const cudaMemcpy3DParms &Given);
FillWork makeFillWork(const cudaMemsetParams &Given);

void copy(void *To, const void *From, size_t Size, cudaMemcpyKind Direction,
          Order When);
void copy(const cudaMemcpy3DParms &Given, Order When);
void copyBetweenPeers(void *To, Device &ToGpu, const void *From,
                      Device &FromGpu, size_t Size, Order When);
/// Copies bytes that run on from one row of an array to the next.
void copyAcrossRows(Place To, Place From, size_t Size, cudaMemcpyKind Direction,
                    Order When);
void copyBatch(void *const *To, const void *const *From, const size_t *Sizes,
               size_t Count, const cudaMemcpyAttributes *Attributes,
               const size_t *FirstUses, size_t AttributeCount, Stream &Queue);
void copyBatch(const cudaMemcpy3DBatchOp *Operations, size_t Count,
               unsigned long long Flags, Stream &Queue);

/// Fills rows with a value of `ElementSize` bytes. The width counts elements.
void fill(void *To, size_t Pitch, unsigned Value, unsigned ElementSize,
          size_t Width, size_t Height, Order When);
void fill(cudaPitchedPtr To, int Value, cudaExtent Extent, Order When);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_COPY_H
