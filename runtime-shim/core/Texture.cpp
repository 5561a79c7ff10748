//===- Texture.cpp - Texture and surface objects --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Texture.h"

#include "core/Memory.h"
#include "textures/descriptor.h"

#include <deque>

using namespace warpwave;
using namespace warpwave::textures;

namespace {

struct Texture {
  Context *Owner;
  TextureSource Source;
};

/// Descriptors are never freed, so that destroying one need not wait for the
/// device. They are reused, oldest first, after a wait.
struct Spares {
  std::deque<void *> Ready, MaybeInUse;
};

} // namespace

static std::mutex Lock;
static std::map<uint64_t, Texture> Textures;
static std::map<Device *, Spares> SparesOf;

static void *allocateDescriptor(Device &Gpu) {
  constexpr size_t Batch = 64, WorthAWait = 4096;
  auto &[Ready, MaybeInUse] = SparesOf[&Gpu];
  if (Ready.empty() && MaybeInUse.size() >= WorthAWait) {
    Gpu.waitForAll();
    Ready.swap(MaybeInUse);
  }
  if (Ready.empty()) {
    void *Block;
    hipMalloc(&Block, Batch * sizeof(Descriptor));
    for (Descriptor &Each : std::span(static_cast<Descriptor *>(Block), Batch))
      Ready.push_back(&Each);
  }
  void *Taken = Ready.front();
  Ready.pop_front();
  return Taken;
}

static Level levelOf(const Array &Data) {
  return {static_cast<char *>(Data.Base),
          Data.rowBytes(),
          {int(Data.Extent.width), int(Data.rows()), int(Data.slices())}};
}

static Level levelOf(void *Base, const cudaChannelFormatDesc &Format,
                     size_t Width, size_t Height, size_t Pitch) {
  size_t Row = Width * texelBytes(Format);
  require(Base && reinterpret_cast<uintptr_t>(Base) % TextureAlignment == 0,
          "the memory is null or lacks the texture alignment");
  require(Width && Height && Row <= Pitch,
          "the texture is empty, or wider than its pitch");
  checkRange(Base, 1, /*MustBeOnDevice=*/true);
  return {static_cast<char *>(Base), Pitch, {int(Width), int(Height), 1}};
}

/// Fills in the levels, and returns their format.
static cudaChannelFormatDesc describeLevels(const cudaResourceDesc &Resource,
                                            std::vector<Level> &Levels) {
  switch (Resource.resType) {
  case cudaResourceTypeArray: {
    Array &Data = find<Array>(Resource.res.array.array);
    Levels = {levelOf(Data)};
    return Data.Format;
  }
  case cudaResourceTypeMipmappedArray: {
    auto &Arrays = find<MipmappedArray>(Resource.res.mipmap.mipmap).Levels;
    for (auto &Data : Arrays)
      Levels.push_back(levelOf(*Data));
    return Arrays[0]->Format;
  }
  case cudaResourceTypeLinear: {
    auto [Base, Format, Size] = Resource.res.linear;
    size_t Width = Size / texelBytes(Format);
    require(Width <= MaxLinearTexels, "the texture is too large");
    Levels = {levelOf(Base, Format, Width, 1, Size)};
    return Format;
  }
  case cudaResourceTypePitch2D: {
    auto [Base, Format, Width, Height, Pitch] = Resource.res.pitch2D;
    require(std::max(Width, Height) <= MaxArrayExtent,
            "the texture is too large");
    require(Pitch % PitchAlignment == 0,
            "the pitch lacks the texture pitch alignment");
    Levels = {levelOf(Base, Format, Width, Height, Pitch)};
    return Format;
  }
  }
  fail(cudaErrorInvalidValue, "there is no such type of resource");
}

/// Narrows the levels to a view, and returns the view's format.
static cudaChannelFormatDesc applyView(const cudaResourceViewDesc &View,
                                       const cudaChannelFormatDesc &Format,
                                       unsigned ArrayFlags,
                                       std::vector<Level> &Levels) {
  require(View.firstMipmapLevel <= View.lastMipmapLevel &&
              View.lastMipmapLevel < Levels.size(),
          "the view's levels are out of range");
  require(View.width == size_t(Levels[0].size[0]),
          "the view and the array differ in size");
  Levels = {Levels.begin() + View.firstMipmapLevel,
            Levels.begin() + View.lastMipmapLevel + 1};
  if (ArrayFlags & cudaArrayLayered)
    for (Level &Each : Levels) {
      unsigned Faces = ArrayFlags & cudaArrayCubemap ? 6 : 1;
      require(View.firstLayer <= View.lastLayer &&
                  View.lastLayer < Each.size[2] / Faces,
              "the view's layers are out of range");
      Each.base += View.firstLayer * Faces * Each.size[1] * Each.rowBytes;
      Each.size[2] = (View.lastLayer - View.firstLayer + 1) * Faces;
    }
  if (View.format == cudaResViewFormatNone)
    return Format;

  // View formats run through these types, each with 1, 2 and 4 channels.
  static const CUarray_format Types[] = {
      CU_AD_FORMAT_UNSIGNED_INT8,  CU_AD_FORMAT_SIGNED_INT8,
      CU_AD_FORMAT_UNSIGNED_INT16, CU_AD_FORMAT_SIGNED_INT16,
      CU_AD_FORMAT_UNSIGNED_INT32, CU_AD_FORMAT_SIGNED_INT32,
      CU_AD_FORMAT_HALF,           CU_AD_FORMAT_FLOAT};
  unsigned Index = View.format - 1;
  cudaChannelFormatDesc Seen = fromDriver(
      {Index / 3 < std::size(Types) ? Types[Index / 3] : CU_AD_FORMAT_BC1_UNORM,
       1u << Index % 3});
  require(texelBytes(Seen) == texelBytes(Format),
          "the view changes the size of a texel");
  return Seen;
}

static void describeSampling(const cudaTextureDesc &Sampling,
                             Descriptor &Result) {
  bool IsFloat = Result.kind == ChannelKind::Float;
  bool Normalizes = Sampling.readMode == cudaReadModeNormalizedFloat;
  require(unsigned(Sampling.filterMode | Sampling.mipmapFilterMode |
                   Sampling.readMode) <= 1,
          "there is no such filter or read mode");
  require(!Normalizes || (!IsFloat && Result.channelBytes < 4),
          cudaErrorInvalidNormSetting,
          "only 8-bit and 16-bit integers can be normalized");
  require(!Sampling.filterMode || IsFloat || Normalizes,
          cudaErrorInvalidFilterSetting, "integers cannot be filtered");
  Result.options = (Sampling.filterMode ? LinearFilter : 0) |
                   (Sampling.mipmapFilterMode ? LinearBetweenLevels : 0) |
                   (Sampling.normalizedCoords ? NormalizedCoordinates : 0) |
                   (Normalizes ? NormalizedValues : 0) |
                   (Sampling.sRGB && Result.kind == ChannelKind::Unsigned &&
                            Result.channelBytes == 1
                        ? Srgb
                        : 0) |
                   (Sampling.seamlessCubemap ? SeamlessCube : 0);
  for (int Axis = 0; Axis < 3; ++Axis) {
    auto Mode = AddressMode(Sampling.addressMode[Axis]);
    require(Mode <= AddressMode::Border, "there is no such address mode");
    // Only normalized coordinates repeat.
    Result.addressModes[Axis] =
        Sampling.normalizedCoords || Mode == AddressMode::Border
            ? Mode
            : AddressMode::Clamp;
  }
  std::ranges::transform(Sampling.borderColor, Result.border, [&](float Value) {
    float Lowest = Result.kind == ChannelKind::Signed ? -1 : 0;
    return std::bit_cast<unsigned>(Normalizes ? std::clamp(Value, Lowest, 1.0f)
                                              : Value);
  });
  Result.levelBias = Sampling.mipmapLevelBias;
  Result.lowestLevel = Sampling.minMipmapLevelClamp;
  Result.highestLevel = Sampling.maxMipmapLevelClamp;
}

static const Array &firstArrayOf(const cudaResourceDesc &Resource) {
  if (Resource.resType == cudaResourceTypeArray)
    return find<Array>(Resource.res.array.array);
  require(Resource.resType == cudaResourceTypeMipmappedArray,
          "only arrays can have a view");
  return find<MipmappedArray>(Resource.res.mipmap.mipmap).level(0);
}

uint64_t warpwave::createTexture(const cudaResourceDesc &Resource,
                                 const cudaTextureDesc &Sampling,
                                 const cudaResourceViewDesc *View) {
  std::vector<Level> Levels;
  cudaChannelFormatDesc Format = describeLevels(Resource, Levels);
  if (View)
    Format = applyView(*View, Format, firstArrayOf(Resource).Flags, Levels);
  Descriptor Result = {ChannelKind(Format.f), toDriver(Format).Count,
                       unsigned(Format.x / 8)};
  Result.levelCount = Levels.size();
  std::ranges::copy(Levels, Result.levels);
  describeSampling(Sampling, Result);

  Context &Current = currentContext();
  std::lock_guard Guard(Lock);
  void *Address = allocateDescriptor(Current.Gpu);
  Current.Gpu.copyNow(Address, &Result, sizeof Result);
  uint64_t Name = reinterpret_cast<uint64_t>(Address);
  Textures[Name] = {
      &Current,
      {Resource, Sampling, View ? std::optional(*View) : std::nullopt}};
  return Name;
}

uint64_t warpwave::createTexture(const CUDA_RESOURCE_DESC &Resource,
                                 const CUDA_TEXTURE_DESC &Sampling,
                                 const cudaResourceViewDesc *View) {
  requireFlags(Sampling.flags,
               CU_TRSF_READ_AS_INTEGER | CU_TRSF_NORMALIZED_COORDINATES |
                   CU_TRSF_SRGB | CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION |
                   CU_TRSF_SEAMLESS_CUBEMAP);
  std::vector<Level> Levels;
  cudaChannelFormatDesc Format = describeLevels(fromDriver(Resource), Levels);
  if (View)
    Format = applyView(*View, Format, 0, Levels);
  // The driver API normalizes what it can, unless told not to.
  bool Normalizes = !(Sampling.flags & CU_TRSF_READ_AS_INTEGER) &&
                    Format.f != cudaChannelFormatKindFloat && Format.x < 32;

  cudaTextureDesc Same = {};
  for (int Axis = 0; Axis < 3; ++Axis)
    Same.addressMode[Axis] = cudaTextureAddressMode(Sampling.addressMode[Axis]);
  Same.filterMode = cudaTextureFilterMode(Sampling.filterMode);
  Same.readMode =
      Normalizes ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
  Same.sRGB = bool(Sampling.flags & CU_TRSF_SRGB);
  std::ranges::copy(Sampling.borderColor, Same.borderColor);
  Same.normalizedCoords = bool(Sampling.flags & CU_TRSF_NORMALIZED_COORDINATES);
  Same.maxAnisotropy = Sampling.maxAnisotropy;
  Same.mipmapFilterMode = cudaTextureFilterMode(Sampling.mipmapFilterMode);
  Same.mipmapLevelBias = Sampling.mipmapLevelBias;
  Same.minMipmapLevelClamp = Sampling.minMipmapLevelClamp;
  Same.maxMipmapLevelClamp = Sampling.maxMipmapLevelClamp;
  Same.disableTrilinearOptimization =
      bool(Sampling.flags & CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION);
  Same.seamlessCubemap = bool(Sampling.flags & CU_TRSF_SEAMLESS_CUBEMAP);
  return createTexture(fromDriver(Resource), Same, View);
}

CUDA_TEXTURE_DESC warpwave::toDriver(const cudaTextureDesc &Sampling) {
  CUDA_TEXTURE_DESC Same = {};
  for (int Axis = 0; Axis < 3; ++Axis)
    Same.addressMode[Axis] = CUaddress_mode(Sampling.addressMode[Axis]);
  Same.filterMode = CUfilter_mode(Sampling.filterMode);
  Same.flags =
      (Sampling.readMode == cudaReadModeElementType ? CU_TRSF_READ_AS_INTEGER
                                                    : 0) |
      (Sampling.normalizedCoords ? CU_TRSF_NORMALIZED_COORDINATES : 0) |
      (Sampling.sRGB ? CU_TRSF_SRGB : 0) |
      (Sampling.disableTrilinearOptimization
           ? CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION
           : 0) |
      (Sampling.seamlessCubemap ? CU_TRSF_SEAMLESS_CUBEMAP : 0);
  Same.maxAnisotropy = Sampling.maxAnisotropy;
  Same.mipmapFilterMode = CUfilter_mode(Sampling.mipmapFilterMode);
  Same.mipmapLevelBias = Sampling.mipmapLevelBias;
  Same.minMipmapLevelClamp = Sampling.minMipmapLevelClamp;
  Same.maxMipmapLevelClamp = Sampling.maxMipmapLevelClamp;
  std::ranges::copy(Sampling.borderColor, Same.borderColor);
  return Same;
}

uint64_t warpwave::createSurface(const cudaResourceDesc &Resource) {
  require(Resource.resType == cudaResourceTypeArray,
          "a surface needs an array");
  return createTexture(Resource, {}, nullptr);
}

static auto findTexture(uint64_t Name) {
  auto Found = Textures.find(Name);
  require(Found != Textures.end(), "this is no texture or surface object");
  return Found;
}

void warpwave::destroyTexture(uint64_t Name) {
  if (!Name)
    return;
  std::lock_guard Guard(Lock);
  auto Found = findTexture(Name);
  SparesOf[&Found->second.Owner->Gpu].MaybeInUse.push_back(
      reinterpret_cast<void *>(Name));
  Textures.erase(Found);
}

void warpwave::destroyTexturesOf(Context &Owner) {
  std::lock_guard Guard(Lock);
  std::erase_if(Textures, [&](auto &Entry) {
    if (Entry.second.Owner == &Owner)
      SparesOf[&Owner.Gpu].Ready.push_back(
          reinterpret_cast<void *>(Entry.first));
    return Entry.second.Owner == &Owner;
  });
}

TextureSource warpwave::textureSource(uint64_t Name) {
  std::lock_guard Guard(Lock);
  return findTexture(Name)->second.Source;
}

cudaResourceViewDesc warpwave::textureView(uint64_t Name) {
  std::optional View = textureSource(Name).View;
  require(View.has_value(), "the texture was made without a view");
  return *View;
}

cudaResourceDesc warpwave::fromDriver(const CUDA_RESOURCE_DESC &Resource) {
  requireFlags(Resource.flags, 0);
  cudaResourceDesc Same = {cudaResourceType(Resource.resType)};
  if (Resource.resType == CU_RESOURCE_TYPE_LINEAR) {
    auto [Base, Channel, Count, Size] = Resource.res.linear;
    Same.res.linear = {reinterpret_cast<void *>(Base),
                       fromDriver({Channel, Count}), Size};
  } else if (Resource.resType == CU_RESOURCE_TYPE_PITCH2D) {
    auto [Base, Channel, Count, Width, Height, Pitch] = Resource.res.pitch2D;
    Same.res.pitch2D = {reinterpret_cast<void *>(Base),
                        fromDriver({Channel, Count}), Width, Height, Pitch};
  } else {
    // A mipmapped array's handle has the same place.
    Same.res.array.array = Handle(Resource.res.array.hArray);
  }
  return Same;
}

CUDA_RESOURCE_DESC warpwave::toDriver(const cudaResourceDesc &Resource) {
  CUDA_RESOURCE_DESC Same = {CUresourcetype(Resource.resType)};
  if (Resource.resType == cudaResourceTypeLinear) {
    auto [Base, Format, Size] = Resource.res.linear;
    auto [Channel, Count] = toDriver(Format);
    Same.res.linear = {reinterpret_cast<CUdeviceptr>(Base), Channel, Count,
                       Size};
  } else if (Resource.resType == cudaResourceTypePitch2D) {
    auto [Base, Format, Width, Height, Pitch] = Resource.res.pitch2D;
    auto [Channel, Count] = toDriver(Format);
    Same.res.pitch2D = {reinterpret_cast<CUdeviceptr>(Base),
                        Channel,
                        Count,
                        Width,
                        Height,
                        Pitch};
  } else {
    Same.res.array.hArray = Handle(Resource.res.array.array);
  }
  return Same;
}
