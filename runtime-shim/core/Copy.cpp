//===- Copy.cpp - Copies and fills ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Copy.h"

#include "core/Capture.h"
#include "core/Memory.h"
#include "core/Module.h"

using namespace warpwave;

static void checkDirection(cudaMemcpyKind Direction) {
  require(unsigned(Direction) <= cudaMemcpyDefault,
          cudaErrorInvalidMemcpyDirection, "there is no such direction");
}

static bool writesDevice(cudaMemcpyKind Direction) {
  return Direction == cudaMemcpyHostToDevice ||
         Direction == cudaMemcpyDeviceToDevice;
}

static bool readsDevice(cudaMemcpyKind Direction) {
  return Direction == cudaMemcpyDeviceToHost ||
         Direction == cudaMemcpyDeviceToDevice;
}

static cudaMemcpyKind directionOf(bool ToDevice, bool FromDevice) {
  return cudaMemcpyKind(FromDevice * cudaMemcpyDeviceToHost +
                        ToDevice * cudaMemcpyHostToDevice);
}

/// What a copy's width and x offsets count: texels if it touches an array, or
/// else bytes.
static size_t widthUnit(const cudaMemcpy3DParms &Given) {
  cudaArray_t Either = Given.srcArray ? Given.srcArray : Given.dstArray;
  return Either ? find<Array>(Either).TexelBytes : 1;
}

/// Turns byte counts into the texel counts that cudaMemcpy3DParms has.
static cudaMemcpy3DParms countTexels(cudaMemcpy3DParms Given) {
  auto Divide = [](size_t &Bytes, size_t Unit) {
    require(Bytes % Unit == 0, "the copy splits a texel");
    Bytes /= Unit;
  };
  Divide(Given.extent.width, widthUnit(Given));
  if (Given.srcArray)
    Divide(Given.srcPos.x, find<Array>(Given.srcArray).TexelBytes);
  if (Given.dstArray)
    Divide(Given.dstPos.x, find<Array>(Given.dstArray).TexelBytes);
  // A pointer's offset need not be whole texels.
  if (!Given.srcArray != !Given.dstArray) {
    void *&Pointer = (Given.srcArray ? Given.dstPtr : Given.srcPtr).ptr;
    size_t &Offset = (Given.srcArray ? Given.dstPos : Given.srcPos).x;
    if (Pointer)
      Pointer = static_cast<char *>(Pointer) + Offset % widthUnit(Given);
    Offset /= widthUnit(Given);
  }
  return Given;
}

cudaMemcpy3DParms warpwave::describeCopy(void *To, const void *From,
                                         size_t Size,
                                         cudaMemcpyKind Direction) {
  return describeCopy({To, Size}, {From, Size}, Size, 1, Direction);
}

cudaMemcpy3DParms warpwave::describeCopy(Place To, Place From, size_t Width,
                                         size_t Height,
                                         cudaMemcpyKind Direction) {
  auto HandleOf = [](Array *In) { return In ? In->handle() : Handle(); };
  require(!Height || ((To.In || Width <= To.Pitch) &&
                      (From.In || Width <= From.Pitch)),
          cudaErrorInvalidPitchValue, "a row is wider than its pitch");
  return countTexels({HandleOf(From.In),
                      {From.ByteOffset, From.Row},
                      {From.Pointer, From.Pitch, Width, Height},
                      HandleOf(To.In),
                      {To.ByteOffset, To.Row},
                      {To.Pointer, To.Pitch, Width, Height},
                      {Width, Height, 1},
                      Direction});
}

cudaMemcpy3DParms warpwave::describeCopy(const cudaMemcpy3DPeerParms &Given) {
  findDevice(Given.srcDevice);
  findDevice(Given.dstDevice);
  return {Given.srcArray, Given.srcPos, Given.srcPtr, Given.dstArray,
          Given.dstPos,   Given.dstPtr, Given.extent, cudaMemcpyDeviceToDevice};
}

/// Takes any of the driver API's three descriptions.
template <class Description>
static cudaMemcpy3DParms describeDriverCopy(const Description &Given) {
  cudaMemcpy3DParms Same = {};
  auto Side = [](CUmemorytype Type, const void *Host, CUdeviceptr OnDevice,
                 CUarray In, cudaArray_t &ArrayName, void *&Pointer) {
    require(Type >= CU_MEMORYTYPE_HOST && Type <= CU_MEMORYTYPE_UNIFIED,
            "there is no such type of memory");
    if (Type == CU_MEMORYTYPE_ARRAY)
      ArrayName = find<Array>(In).handle();
    else
      Pointer = Type == CU_MEMORYTYPE_HOST ? const_cast<void *>(Host)
                                           : reinterpret_cast<void *>(OnDevice);
  };
  Side(Given.srcMemoryType, Given.srcHost, Given.srcDevice, Given.srcArray,
       Same.srcArray, Same.srcPtr.ptr);
  Side(Given.dstMemoryType, Given.dstHost, Given.dstDevice, Given.dstArray,
       Same.dstArray, Same.dstPtr.ptr);
  Same.srcPos = {Given.srcXInBytes, Given.srcY};
  Same.dstPos = {Given.dstXInBytes, Given.dstY};
  Same.srcPtr.pitch = Given.srcPitch;
  Same.dstPtr.pitch = Given.dstPitch;
  Same.extent = {Given.WidthInBytes, Given.Height, 1};
  if constexpr (requires { Given.Depth; }) {
    Same.srcPos.z = Given.srcZ;
    Same.dstPos.z = Given.dstZ;
    Same.srcPtr.ysize = Given.srcHeight;
    Same.dstPtr.ysize = Given.dstHeight;
    Same.extent.depth = Given.Depth;
  }
  bool Unified = Given.srcMemoryType == CU_MEMORYTYPE_UNIFIED ||
                 Given.dstMemoryType == CU_MEMORYTYPE_UNIFIED;
  Same.kind = Unified ? cudaMemcpyDefault
                      : directionOf(Given.dstMemoryType != CU_MEMORYTYPE_HOST,
                                    Given.srcMemoryType != CU_MEMORYTYPE_HOST);
  return countTexels(Same);
}

cudaMemcpy3DParms warpwave::describeCopy(const CUDA_MEMCPY2D &Given) {
  return describeDriverCopy(Given);
}

cudaMemcpy3DParms warpwave::describeCopy(const CUDA_MEMCPY3D &Given) {
  return describeDriverCopy(Given);
}

cudaMemcpy3DParms warpwave::describeCopy(const CUDA_MEMCPY3D_PEER &Given) {
  return describeDriverCopy(Given);
}

CUDA_MEMCPY3D warpwave::toDriver(const CopyWork &Item) {
  const cudaMemcpy3DParms &Given = Item.Given;
  auto TypeOf = [&](cudaArray_t In, bool OnDevice) {
    if (In)
      return CU_MEMORYTYPE_ARRAY;
    if (Given.kind == cudaMemcpyDefault)
      return CU_MEMORYTYPE_UNIFIED;
    return OnDevice ? CU_MEMORYTYPE_DEVICE : CU_MEMORYTYPE_HOST;
  };
  size_t Unit = widthUnit(Given);
  return {Given.srcPos.x * Unit,
          Given.srcPos.y,
          Given.srcPos.z,
          0,
          TypeOf(Given.srcArray, Item.From.OnDevice),
          Given.srcPtr.ptr,
          reinterpret_cast<CUdeviceptr>(Given.srcPtr.ptr),
          Handle(Given.srcArray),
          nullptr,
          Given.srcPtr.pitch,
          Given.srcPtr.ysize,
          Given.dstPos.x * Unit,
          Given.dstPos.y,
          Given.dstPos.z,
          0,
          TypeOf(Given.dstArray, Item.To.OnDevice),
          Given.dstPtr.ptr,
          reinterpret_cast<CUdeviceptr>(Given.dstPtr.ptr),
          Handle(Given.dstArray),
          nullptr,
          Given.dstPtr.pitch,
          Given.dstPtr.ysize,
          Item.Size.width,
          Item.Size.height,
          Item.Size.depth};
}

static char *insideSymbol(const void *Symbol, size_t Size, size_t Offset) {
  if (!Size)
    return nullptr;
  std::span<char> Whole = findVariable(Symbol);
  if (Offset > Whole.size() || Size > Whole.size() - Offset)
    fail(cudaErrorInvalidValue,
         "%zu bytes at offset %zu reach past a variable of %zu bytes", Size,
         Offset, Whole.size());
  return Whole.data() + Offset;
}

cudaMemcpy3DParms warpwave::describeCopyToSymbol(const void *Symbol,
                                                 const void *From, size_t Size,
                                                 size_t Offset,
                                                 cudaMemcpyKind Direction) {
  char *To = insideSymbol(Symbol, Size, Offset);
  require(writesDevice(Direction) || Direction == cudaMemcpyDefault,
          cudaErrorInvalidMemcpyDirection,
          "the direction does not end on the device");
  return describeCopy(To, From, Size, Direction);
}

cudaMemcpy3DParms warpwave::describeCopyFromSymbol(void *To, const void *Symbol,
                                                   size_t Size, size_t Offset,
                                                   cudaMemcpyKind Direction) {
  char *From = insideSymbol(Symbol, Size, Offset);
  require(readsDevice(Direction) || Direction == cudaMemcpyDefault,
          cudaErrorInvalidMemcpyDirection,
          "the direction does not start on the device");
  return describeCopy(To, From, Size, Direction);
}

static bool isEmpty(cudaExtent Size) {
  return !Size.width || !Size.height || !Size.depth;
}

static bool fits(size_t Start, size_t Length, size_t Room) {
  return Start <= Room && Length <= Room - Start;
}

static CopyWork::Side locate(cudaArray_t Name, cudaPitchedPtr Memory,
                             cudaPos At, cudaExtent Size, bool OnDevice,
                             bool MayBeOnDevice) {
  require(!Name != !Memory.ptr,
          "each end of a copy is either an array or a pointer");
  if (Name) {
    Array &In = find<Array>(Name);
    require(MayBeOnDevice, cudaErrorInvalidMemcpyDirection,
            "an array is not host memory");

    require(fits(At.x, Size.width, In.rowBytes()) &&
                fits(At.y, Size.height, In.rows()) &&
                fits(At.z, Size.depth, In.slices()),
            "the copy reaches past the array");
    Memory = {In.Base, In.rowBytes(), In.rowBytes(), In.rows()};
  }
  // The distance to a next row or slice matters only if one is touched.
  bool HasSlices = Size.depth > 1 || At.z,
       HasRows = HasSlices || Size.height > 1 || At.y;
  require(!HasRows || Size.width <= Memory.pitch, cudaErrorInvalidPitchValue,
          "a row is wider than its pitch");
  require(!HasSlices || fits(At.y, Size.height, Memory.ysize),
          "a slice has more rows than its height");
  size_t SlicePitch = Memory.pitch * Memory.ysize;
  char *Start = static_cast<char *>(Memory.ptr) + At.z * SlicePitch +
                At.y * Memory.pitch + At.x;
  checkRange(Start,
             (Size.depth - 1) * SlicePitch + (Size.height - 1) * Memory.pitch +
                 Size.width,
             OnDevice);
  return {Start, Memory.pitch, SlicePitch, OnDevice};
}

CopyWork warpwave::makeCopyWork(const cudaMemcpy3DParms &Given) {
  checkDirection(Given.kind);
  cudaExtent Size = {Given.extent.width * widthUnit(Given), Given.extent.height,
                     Given.extent.depth};
  if (isEmpty(Size))
    return {Given, {}, {}, Size};
  cudaPos To = Given.dstPos, From = Given.srcPos;
  To.x *= widthUnit(Given);
  From.x *= widthUnit(Given);
  bool Writes = writesDevice(Given.kind), Reads = readsDevice(Given.kind),
       Any = Given.kind == cudaMemcpyDefault;
  return {Given,
          locate(Given.dstArray, Given.dstPtr, To, Size, Writes, Writes || Any),
          locate(Given.srcArray, Given.srcPtr, From, Size, Reads, Reads || Any),
          Size};
}

void warpwave::run(const CopyWork &Item, Stream &Queue) {
  auto [Given, To, From, Size] = Item;
  if (isEmpty(Size))
    return;
  if (To.SlicePitch == To.Pitch * Size.height &&
      From.SlicePitch == From.Pitch * Size.height)
    Size = {Size.width, Size.height * Size.depth, 1};
  bool Dense =
      Size.height == 1 || (To.Pitch == Size.width && From.Pitch == Size.width);
  for (; Size.depth--; To.Start += To.SlicePitch, From.Start += From.SlicePitch)
    if (Dense)
      hipMemcpyAsync(To.Start, From.Start, Size.width * Size.height,
                     cudaMemcpyDefault, Queue.Hip);
    else
      hipMemcpy2DAsync(To.Start, To.Pitch, From.Start, From.Pitch, Size.width,
                       Size.height, cudaMemcpyDefault, Queue.Hip);
}

static bool hostCanSee(const void *Pointer) {
  auto Found = findAllocation(Pointer);
  return !Found || Found->isOnHost() || Found->isManaged() ||
         Found->SyncOperations;
}

/// A blocking call waits only if the host could tell the difference.
template <class Item>
static void perform(const Item &Job, Order When, const void *To,
                    const void *From) {
  if (!When.Blocking)
    return submit(When.Queue, Job);
  forbidCaptureOf(When.Queue);
  bool Waits = hostCanSee(To) || hostCanSee(From);
  // HIP's own wait for pageable memory would not end after a fault.
  if (Waits)
    When.Queue.drain();
  run(Job, When.Queue);
  if (Waits)
    When.Queue.drain();
}

void warpwave::copy(const cudaMemcpy3DParms &Given, Order When) {
  if (CopyWork Job = makeCopyWork(Given); !isEmpty(Job.Size))
    perform(Job, When, Job.To.Start, Job.From.Start);
}

void warpwave::copy(void *To, const void *From, size_t Size,
                    cudaMemcpyKind Direction, Order When) {
  if (When.Blocking || isCapturing(When.Queue)) [[unlikely]]
    return copy(describeCopy(To, From, Size, Direction), When);
  // The fast path leaves it to HIP to look the pointers up.
  checkDirection(Direction);
  hipMemcpyAsync(To, From, Size, cudaMemcpyDefault, When.Queue.Hip);
}

void warpwave::copyBetweenPeers(void *To, Device &ToGpu, const void *From,
                                Device &FromGpu, size_t Size, Order When) {
  // The blocking form comes between earlier and later work of both devices.
  if (When.Blocking)
    for (Device *Gpu : {&ToGpu, &FromGpu})
      Gpu->waitFor(std::array<void *, 1>{});
  copy(To, From, Size, cudaMemcpyDeviceToDevice, When);
  if (When.Blocking)
    When.Queue.drain();
}

void warpwave::copyAcrossRows(Place To, Place From, size_t Size,
                              cudaMemcpyKind Direction, Order When) {
  // An array's rows follow one another with no gap.
  auto Address = [&](const Place &End, bool OnDevice) -> void * {
    if (!End.In)
      return End.Pointer;
    size_t Row = End.In->rowBytes(), Offset = End.Row * Row + End.ByteOffset;
    require(OnDevice || Direction == cudaMemcpyDefault,
            cudaErrorInvalidMemcpyDirection, "an array is not host memory");
    require(End.Row < End.In->rows() && End.ByteOffset < Row &&
                fits(Offset, Size, Row * End.In->rows()),
            "the copy reaches past the array");
    return static_cast<char *>(End.In->Base) + Offset;
  };
  copy(Address(To, writesDevice(Direction)),
       Address(From, readsDevice(Direction)), Size, Direction, When);
}

static void checkBatch(const void *List, size_t Count, Stream &Queue) {
  require(List && Count, "the batch is empty");
  require(!Queue.isLegacy(), "a batch cannot use the legacy stream");
  forbidCaptureOf(Queue);
}

/// Returns whether the source has to be read before the call returns.
static bool checkAccessOrder(cudaMemcpySrcAccessOrder Access) {
  require(Access >= cudaMemcpySrcAccessOrderStream &&
              Access <= cudaMemcpySrcAccessOrderAny,
          "there is no such order of access");
  return Access == cudaMemcpySrcAccessOrderDuringApiCall;
}

void warpwave::copyBatch(void *const *To, const void *const *From,
                         const size_t *Sizes, size_t Count,
                         const cudaMemcpyAttributes *Attributes,
                         const size_t *FirstUses, size_t AttributeCount,
                         Stream &Queue) {
  checkBatch(To, Count, Queue);
  require(From && Sizes && Attributes && FirstUses && AttributeCount &&
              AttributeCount <= Count && FirstUses[0] == 0,
          "the batch is not complete");
  bool Waits = false;
  for (const cudaMemcpyAttributes &Each : std::span(Attributes, AttributeCount))
    Waits |= checkAccessOrder(Each.srcAccessOrder);
  for (size_t Index = 0; Index < Count; ++Index)
    copy(describeCopy(To[Index], From[Index], Sizes[Index], cudaMemcpyDefault),
         Queue);
  if (Waits)
    Queue.drain();
}

void warpwave::copyBatch(const cudaMemcpy3DBatchOp *Operations, size_t Count,
                         unsigned long long Flags, Stream &Queue) {
  requireFlags(Flags, 0);
  checkBatch(Operations, Count, Queue);
  bool Waits = false;
  for (const cudaMemcpy3DBatchOp &Each : std::span(Operations, Count)) {
    Waits |= checkAccessOrder(Each.srcAccessOrder);
    cudaMemcpy3DParms Same = {.extent = Each.extent, .kind = cudaMemcpyDefault};
    auto ReadArray = [](const cudaMemcpy3DOperand &End, cudaArray_t &In,
                        cudaPos &At) {
      if (End.type != cudaMemcpyOperandTypeArray)
        return;
      In = End.op.array.array;
      At = {End.op.array.offset.x, End.op.array.offset.y,
            End.op.array.offset.z};
    };
    auto ReadPointer = [&](const cudaMemcpy3DOperand &End,
                           cudaPitchedPtr &Memory) {
      if (End.type != cudaMemcpyOperandTypePointer)
        return;
      auto [Pointer, Width, Height, Hint] = End.op.ptr;
      Memory = {Pointer, (Width ? Width : Each.extent.width) * widthUnit(Same),
                0, Height ? Height : Each.extent.height};
    };
    ReadArray(Each.src, Same.srcArray, Same.srcPos);
    ReadArray(Each.dst, Same.dstArray, Same.dstPos);
    ReadPointer(Each.src, Same.srcPtr);
    ReadPointer(Each.dst, Same.dstPtr);
    copy(Same, Queue);
  }
  if (Waits)
    Queue.drain();
}

FillWork warpwave::makeFillWork(const cudaMemsetParams &Given) {
  auto [To, Pitch, Value, ElementSize, Width, Height] = Given;
  require(ElementSize == 1 || ElementSize == 2 || ElementSize == 4,
          "an element has 1, 2 or 4 bytes");
  require(Width && Height && Width <= SIZE_MAX / ElementSize,
          "the region is empty or too large");
  require(reinterpret_cast<uintptr_t>(To) % ElementSize == 0,
          "the pointer is misaligned");
  require(Height == 1 ||
              (Width * ElementSize <= Pitch && Pitch % ElementSize == 0),
          "the pitch does not suit the rows");
  checkRange(To, (Height - 1) * Pitch + Width * ElementSize,
             /*MustBeOnDevice=*/true);
  return {Given};
}

/// HIP fills within one mapping of virtual memory, so a row may take several.
static void fillRow(char *Start, unsigned Value, unsigned ElementSize,
                    size_t Count, Stream &Queue) {
  for (size_t Part; Count; Count -= Part, Start += Part * ElementSize) {
    auto In = findAllocation(Start);
    Part = In ? std::clamp<size_t>((In->Base + In->Size - Start) / ElementSize,
                                   1, Count)
              : Count;
    if (ElementSize == 1)
      hipMemsetD8Async(Start, Value, Part, Queue.Hip);
    else if (ElementSize == 2)
      hipMemsetD16Async(Start, Value, Part, Queue.Hip);
    else
      hipMemsetD32Async(Start, Value, Part, Queue.Hip);
  }
}

void warpwave::run(const FillWork &Item, Stream &Queue) {
  auto [To, Pitch, Value, ElementSize, Width, Height] = Item.Given;
  if (Pitch == Width * ElementSize)
    Width *= std::exchange(Height, 1);
  if (ElementSize == 1 && Height > 1)
    return hipMemset2DAsync(To, Pitch, Value & 0xff, Width, Height, Queue.Hip);
  for (char *Row = static_cast<char *>(To); Height--; Row += Pitch)
    fillRow(Row, Value, ElementSize, Width, Queue);
}

void warpwave::fill(void *To, size_t Pitch, unsigned Value,
                    unsigned ElementSize, size_t Width, size_t Height,
                    Order When) {
  if (Width && Height)
    perform(makeFillWork({To, Pitch, Value, ElementSize, Width, Height}), When,
            To, To);
}

void warpwave::fill(cudaPitchedPtr To, int Value, cudaExtent Extent,
                    Order When) {
  if (isEmpty(Extent))
    return;
  require(Extent.depth == 1 || Extent.height <= To.ysize,
          "a slice has more rows than its height");
  if (Extent.height == To.ysize)
    Extent.height *= std::exchange(Extent.depth, 1);
  for (size_t Slice = 0; Slice < Extent.depth; ++Slice)
    fill(static_cast<char *>(To.ptr) + Slice * To.pitch * To.ysize, To.pitch,
         Value & 0xff, 1, Extent.width, Extent.height, When);
}
