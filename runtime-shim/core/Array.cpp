//===- Array.cpp - CUDA arrays --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Array.h"

#include "core/Capture.h"

using namespace warpwave;

namespace {
struct ChannelType {
  CUarray_format Name;
  cudaChannelFormatKind Kind;
  int Bits;
};
} // namespace

static const ChannelType ChannelTypes[] = {
    {CU_AD_FORMAT_UNSIGNED_INT8, cudaChannelFormatKindUnsigned, 8},
    {CU_AD_FORMAT_UNSIGNED_INT16, cudaChannelFormatKindUnsigned, 16},
    {CU_AD_FORMAT_UNSIGNED_INT32, cudaChannelFormatKindUnsigned, 32},
    {CU_AD_FORMAT_SIGNED_INT8, cudaChannelFormatKindSigned, 8},
    {CU_AD_FORMAT_SIGNED_INT16, cudaChannelFormatKindSigned, 16},
    {CU_AD_FORMAT_SIGNED_INT32, cudaChannelFormatKindSigned, 32},
    {CU_AD_FORMAT_HALF, cudaChannelFormatKindFloat, 16},
    {CU_AD_FORMAT_FLOAT, cudaChannelFormatKindFloat, 32},
};

[[noreturn]] static void failOnPackedFormat() {
  failAloud(cudaErrorNotSupported, "normalized, planar and block-compressed "
                                   "texel formats are not supported");
}

DriverFormat warpwave::toDriver(const cudaChannelFormatDesc &Format) {
  if (Format.f > cudaChannelFormatKindNone)
    failOnPackedFormat();
  unsigned Count = Format.z || Format.w ? 4 : Format.y ? 2 : 1;
  bool Uniform = (Count < 2 || Format.y == Format.x) &&
                 (Count < 4 || (Format.z == Format.x && Format.w == Format.x));
  for (const ChannelType &Type : ChannelTypes)
    if (Uniform && Type.Kind == Format.f && Type.Bits == Format.x)
      return {Type.Name, Count};
  fail(cudaErrorInvalidChannelDescriptor,
       "a texel has 1, 2 or 4 equal channels of 8, 16 or 32 bits");
}

cudaChannelFormatDesc warpwave::fromDriver(DriverFormat Format) {
  auto [Channel, Count] = Format;
  if (Channel >= CU_AD_FORMAT_UNORM_INT_101010_2 &&
      Channel <= CU_AD_FORMAT_SNORM_INT16X4)
    failOnPackedFormat();
  require(Count == 1 || Count == 2 || Count == 4,
          "a texel has 1, 2 or 4 channels");
  for (auto [Name, Kind, Bits] : ChannelTypes)
    if (Name == Channel)
      return {Bits, Count > 1 ? Bits : 0, Count > 2 ? Bits : 0,
              Count > 2 ? Bits : 0, Kind};
  fail(cudaErrorInvalidValue, "there is no array format %d", Channel);
}

size_t warpwave::texelBytes(const cudaChannelFormatDesc &Format) {
  return toDriver(Format).Count * Format.x / 8;
}

static void checkShape(cudaExtent Extent, unsigned Flags) {
  require(!(Flags & (cudaArraySparse | cudaArrayDeferredMapping)),
          cudaErrorNotSupported, "the device has no sparse arrays");
  requireFlags(Flags, cudaArrayLayered | cudaArraySurfaceLoadStore |
                          cudaArrayCubemap | cudaArrayTextureGather);
  auto [Width, Height, Depth] = Extent;
  bool Layered = Flags & cudaArrayLayered, Cube = Flags & cudaArrayCubemap;
  require(Width && std::max({Width, Height, Depth}) <= MaxArrayExtent,
          "the array is empty or too large");
  if (Cube)
    require(Width == Height && Depth && Depth % 6 == 0 &&
                (Layered || Depth == 6),
            "a cube map has six square faces");
  if (Layered)
    require(Depth && Depth / (Cube ? 6 : 1) <= MaxArrayLayers,
            "the number of layers is out of range");
  else
    require(Height || !Depth, "an array with depth needs a height");
  if (Flags & cudaArrayTextureGather)
    require(Height && !Depth, "only 2D arrays can be gathered from");
}

Array::Array(const cudaChannelFormatDesc &Format, cudaExtent Extent,
             unsigned Flags)
    : Format(Format), Extent(Extent), Flags(Flags),
      TexelBytes(texelBytes(Format)) {
  checkShape(Extent, Flags);
  forbidUnsafeCall();
  Owner = &currentContext();
  hipMalloc(&Base, rowBytes() * rows() * slices());
}

Array::~Array() {
  if (!queuesAreLost())
    hipFree.Unchecked(Base);
}

CUDA_ARRAY3D_DESCRIPTOR Array::descriptor() const {
  auto [Channel, Count] = toDriver(Format);
  return {Extent.width, Extent.height, Extent.depth, Channel, Count, Flags};
}

CUDA_ARRAY_DESCRIPTOR Array::flatDescriptor() const {
  require(!Extent.depth, "the array has three dimensions");
  auto [Channel, Count] = toDriver(Format);
  return {Extent.width, Extent.height, Channel, Count};
}

MipmappedArray::MipmappedArray(const cudaChannelFormatDesc &Format,
                               cudaExtent Extent, unsigned LevelCount,
                               unsigned Flags) {
  bool DepthShrinks = !(Flags & (cudaArrayLayered | cudaArrayCubemap));
  auto Halve = [](size_t &Size) { Size = Size > 1 ? Size / 2 : Size; };
  unsigned Most = std::bit_width(
      std::max({Extent.width, Extent.height, DepthShrinks ? Extent.depth : 0}));
  do {
    Levels.push_back(std::make_shared<Array>(Format, Extent, Flags));
    Halve(Extent.width);
    Halve(Extent.height);
    if (DepthShrinks)
      Halve(Extent.depth);
  } while (Levels.size() < std::min(LevelCount, Most));
  for (auto &Level : Levels) {
    Level->IsLevel = true;
    Level->publish(Kind::Array);
  }
  Owner = &currentContext();
}

Array &MipmappedArray::level(unsigned Index) {
  require(Index < Levels.size(), "the array has no such level");
  return *Levels[Index];
}

void MipmappedArray::onRetire() {
  for (auto &Level : Levels)
    Level->retire();
}

Array &warpwave::createArray(const CUDA_ARRAY3D_DESCRIPTOR &Description) {
  auto [Width, Height, Depth, Channel, Count, Flags] = Description;
  return create<Array>(fromDriver({Channel, Count}),
                       cudaExtent{Width, Height, Depth}, Flags);
}

MipmappedArray &
warpwave::createMipmappedArray(const CUDA_ARRAY3D_DESCRIPTOR &Description,
                               unsigned LevelCount) {
  auto [Width, Height, Depth, Channel, Count, Flags] = Description;
  return create<MipmappedArray>(fromDriver({Channel, Count}),
                                cudaExtent{Width, Height, Depth}, LevelCount,
                                Flags);
}

static void retireWhenIdle(Object &Doomed) {
  forbidUnsafeCall();
  Doomed.Owner->Gpu.waitForAll();
  Doomed.retire();
}

void warpwave::freeArray(Array &Doomed) {
  require(!Doomed.IsLevel, "a level goes only with its mipmapped array");
  retireWhenIdle(Doomed);
}

void warpwave::freeArray(MipmappedArray &Doomed) { retireWhenIdle(Doomed); }
