//===- Launch.cpp - Kernel launches and occupancy -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Launch.h"

#include "Abi/GridPiece.h"
#include "core/Capture.h"

#include <alloca.h>
#include <cstring>

using namespace warpwave;

Function &warpwave::currentFunction(const void *Name) {
  return findFunction(Name, currentContext().Gpu);
}

/// HSA counts a grid's width in threads, in 32 bits.
static bool isTooWide(dim3 Grid, dim3 Block) {
  return uint64_t(Grid.x) * Block.x > UINT32_MAX;
}

static void checkShape(const Function &Code, dim3 Grid, dim3 Block,
                       size_t SharedBytes) {
  if (Grid.x - 1 >= MaxGridWidth || Grid.y - 1 >= MaxGridHeight ||
      Grid.z - 1 >= MaxGridHeight)
    fail(cudaErrorInvalidValue,
         "a grid of %ux%ux%u blocks is empty or too large", Grid.x, Grid.y,
         Grid.z);
  if (Block.x - 1 >= MaxBlockThreads || Block.y - 1 >= MaxBlockThreads ||
      Block.z - 1 >= MaxBlockDepth ||
      Block.x * Block.y * Block.z > Code.Info.MaxThreads)
    fail(cudaErrorInvalidValue,
         "a block of %ux%ux%u threads is empty or too large: %s takes up to "
         "%u, and %u along z",
         Block.x, Block.y, Block.z, Code.Name.c_str(), Code.Info.MaxThreads,
         MaxBlockDepth);
  if (const auto &Only = Code.Info.OnlyBlock;
      Only && *Only != std::array{Block.x, Block.y, Block.z})
    failAloud(cudaErrorInvalidValue,
              "%s was compiled only for blocks of %ux%ux%u threads. Compile it "
              "again with nvcc --no-tuning=launch-bounds",
              Code.Name.c_str(), (*Only)[0], (*Only)[1], (*Only)[2]);
  if (int Most = Code.MaxDynamicSharedBytes.load(std::memory_order_relaxed);
      SharedBytes > size_t(Most))
    fail(cudaErrorInvalidValue,
         "%s takes up to %d bytes of dynamic shared memory, not %zu. "
         "cudaFuncAttributeMaxDynamicSharedMemorySize raises that",
         Code.Name.c_str(), Most, SharedBytes);
  if (isTooWide(Grid, Block) && !Code.Info.TakesPiece)
    failAloud(cudaErrorNotSupported,
              "%s was not compiled for a grid that is 2^32 threads wide or "
              "wider. Compile it again with nvcc --split-grids",
              Code.Name.c_str());
}

/// The buffer of arguments in the driver API's list of options.
static void *findPackedArguments(const Function &Code, void **Extra) {
  void *Buffer = nullptr;
  size_t Size = 0;
  for (; Extra[0] != CU_LAUNCH_PARAM_END; Extra += 2)
    if (Extra[0] == CU_LAUNCH_PARAM_BUFFER_POINTER)
      Buffer = Extra[1];
    else if (Extra[0] == CU_LAUNCH_PARAM_BUFFER_SIZE)
      Size = required(static_cast<size_t *>(Extra[1]),
                      "the size of the arguments");
    else
      fail(cudaErrorInvalidValue, "there is no launch option %p", Extra[0]);
  if (Size < Code.Info.ParameterBytes)
    fail(cudaErrorInvalidValue, "%s has %zu bytes of parameters, not %zu",
         Code.Name.c_str(), Code.Info.ParameterBytes, Size);
  return Buffer;
}

Launch warpwave::makeLaunch(const void *Name, dim3 Grid, dim3 Block,
                            size_t SharedBytes, void **Arguments,
                            void **Extra) {
  Function &Code = currentFunction(Name);
  checkShape(Code, Grid, Block, SharedBytes);
  require(!Arguments || !Extra, "the arguments are given in both ways");
  void *Packed = Extra ? findPackedArguments(Code, Extra) : nullptr;
  require(Arguments || Packed || Code.Info.Parameters.empty(),
          "the arguments are missing");
  return {&Code, Grid, Block, SharedBytes, Arguments, Packed};
}

static void *argumentAddress(const Launch &Call, size_t Index) {
  if (!Call.Packed)
    return Call.Arguments[Index];
  return static_cast<char *>(Call.Packed) +
         Call.Code->Info.Parameters[Index].Offset;
}

KernelWork::KernelWork(const Launch &Borrowed)
    : Call(Borrowed), Owned(std::make_shared<Storage>()) {
  const KernelInfo &Info = Call.Code->Info;
  Owned->Code = share(*Call.Code);
  Owned->Bytes.resize(Info.ParameterBytes);
  for (auto [Offset, Size] : Info.Parameters) {
    void *Value = argumentAddress(Call, Owned->Addresses.size());
    Owned->Addresses.push_back(
        memcpy(Owned->Bytes.data() + Offset, Value, Size));
  }
  Call.Arguments = Owned->Addresses.data();
  Call.Packed = nullptr;
}

void warpwave::run(const Launch &Call, Stream &Queue) {
  auto [Grid, Block] = std::pair(Call.Grid, Call.Block);
  GridPiece Piece = {0, Block.x, {Grid.x, Grid.y, Grid.z}};
  // HIP reads only as many arguments as the kernel takes.
  size_t Count = Call.Code->Info.Parameters.size();
  auto **Arguments = static_cast<void **>(alloca((Count + 1) * sizeof(void *)));
  for (size_t Index = 0; Index < Count; ++Index)
    Arguments[Index] = argumentAddress(Call, Index);
  Arguments[Count] = &Piece;

  if (Call.Cooperative) [[unlikely]]
    return hipModuleLaunchCooperativeKernel(
        Call.Code->Hip, Grid.x, Grid.y, Grid.z, Block.x, Block.y, Block.z,
        Call.SharedBytes, Queue.Hip, Arguments);
  uint32_t Width = isTooWide(Grid, Block) ? UINT32_MAX / Block.x : Grid.x;
  for (; Piece.FirstBlock < Grid.x; Piece.FirstBlock += Width)
    hipModuleLaunchKernel(Call.Code->Hip,
                          std::min(Width, Grid.x - Piece.FirstBlock), Grid.y,
                          Grid.z, Block.x, Block.y, Block.z, Call.SharedBytes,
                          Queue.Hip, Arguments, nullptr);
}

void warpwave::launch(const Launch &Call, Stream &Queue) {
  require(&Call.Code->Code->Gpu == &Queue.Gpu, cudaErrorInvalidResourceHandle,
          "the kernel and the stream are on different devices");
  if (isCapturing(Queue)) [[unlikely]]
    return capture(Queue, KernelWork(Call));
  run(Call, Queue);
}

static void makeCooperative(Launch &Call) {
  Call.Cooperative = true;
  auto [Grid, Block] = std::pair(Call.Grid, Call.Block);
  uint64_t Most =
      uint64_t(maxActiveBlocks(*Call.Code, Block.x * Block.y * Block.z,
                               Call.SharedBytes, 0)) *
      Call.Code->Code->Gpu.attribute(cudaDevAttrMultiProcessorCount);
  if (uint64_t(Grid.x) * Grid.y * Grid.z > Most)
    fail(cudaErrorCooperativeLaunchTooLarge,
         "only %lu of these blocks fit on the device at once", Most);
}

void warpwave::launchCooperative(Launch Call, Stream &Queue) {
  makeCooperative(Call);
  launch(Call, Queue);
}

void warpwave::launch(Launch Call, const cudaLaunchAttribute *Attributes,
                      unsigned Count, Stream &Queue) {
  require(Attributes || !Count, "the attributes are null");
  // An event that may fire while the kernel runs fires when it has ended.
  Event *Programmatic = nullptr, *Completion = nullptr;
  for (const auto &[Which, Padding, Value] : std::span(Attributes, Count)) {
    require(unsigned(Which) <= cudaLaunchAttributeNvlinkUtilCentricScheduling,
            "there is no such launch attribute");
    if (Which == cudaLaunchAttributeCooperative && Value.cooperative)
      makeCooperative(Call);
    else if (Which == cudaLaunchAttributeProgrammaticEvent)
      Programmatic = &find<Event>(Value.programmaticEvent.event);
    else if (Which == cudaLaunchAttributeLaunchCompletionEvent)
      Completion = &find<Event>(Value.launchCompletionEvent.event);
    else if (Which == cudaLaunchAttributeClusterDimension)
      require(std::max({Value.clusterDim.x, Value.clusterDim.y,
                        Value.clusterDim.z}) <= 1,
              cudaErrorInvalidClusterSize, "the device has no clusters");
    else if (Which == cudaLaunchAttributeDeviceUpdatableKernelNode)
      require(!Value.deviceUpdatableKernelNode.deviceUpdatable,
              cudaErrorNotSupported, "device code cannot update graphs");
  }
  launch(Call, Queue);
  for (Event *Marker : {Programmatic, Completion})
    if (Marker)
      Marker->record(Queue, 0);
}

int warpwave::maxActiveBlocks(const Function &Code, int BlockSize,
                              size_t SharedBytes, unsigned Flags) {
  requireFlags(Flags, cudaOccupancyDisableCachingOverride);
  require(BlockSize > 0, "the block is empty");
  if (unsigned(BlockSize) > Code.Info.MaxThreads ||
      SharedBytes > size_t(Code.MaxDynamicSharedBytes))
    return 0;
  int Blocks;
  hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&Blocks, Code.Hip,
                                                     BlockSize, SharedBytes);
  Device &Gpu = Code.Code->Gpu;
  return std::min(
      {Blocks, Gpu.attribute(cudaDevAttrMaxBlocksPerMultiprocessor),
       Gpu.attribute(cudaDevAttrMaxThreadsPerMultiProcessor) / BlockSize});
}

size_t warpwave::availableSharedBytes(const Function &Code, int Blocks,
                                      int BlockSize) {
  require(Blocks > 0 && maxActiveBlocks(Code, BlockSize, 0, 0) >= Blocks,
          "so many blocks never fit");
  return std::min<size_t>(Code.MaxDynamicSharedBytes,
                          Code.Code->Gpu.SharedBytesPerBlock / Blocks -
                              Code.Info.SharedBytes);
}

LaunchShape warpwave::bestLaunchShape(const Function &Code,
                                      CUoccupancyB2DSize SharedBytesFor,
                                      size_t SharedBytes, int Limit,
                                      unsigned Flags) {
  require(Limit >= 0, "the limit is negative");
  int BestBlocks = 0, BestSize = 0, Most = Code.Info.MaxThreads;
  for (int Size = Limit ? std::min(Limit, Most) : Most; Size > 0;
       Size = (Size - 1) / 32 * 32) {
    int Blocks = maxActiveBlocks(
        Code, Size, SharedBytesFor ? SharedBytesFor(Size) : SharedBytes, Flags);
    if (Blocks * Size > BestBlocks * BestSize)
      std::tie(BestBlocks, BestSize) = std::pair(Blocks, Size);
  }
  return {BestBlocks * Code.Code->Gpu.attribute(cudaDevAttrMultiProcessorCount),
          BestSize};
}
