//===- sampling.cpp - Textures and surfaces in software -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "textures/descriptor.h"
#include "warpwave/detail/texture_library.h"

using namespace __warpwave;
using namespace warpwave::textures;

extern "C" [[noreturn]] void __warpwave_illegal_address();

namespace {

// A descriptor never changes while a kernel runs, so scalar loads can read it.
using Texture = __attribute__((address_space(4))) const Descriptor;
using Image = __attribute__((address_space(4))) const Level;
template <class T> using Global = __attribute__((address_space(1))) const T;

using Color = float __attribute__((vector_size(16)));
using Position = float __attribute__((ext_vector_type(3)));
using Index = int __attribute__((ext_vector_type(3)));

/// Where to sample, once a cube's face has been chosen.
struct Place {
  Position at;
  int dimensions;
  /// The layer or face, for fewer than three dimensions.
  int slice;
  bool onCube;
};

} // namespace

static int clamp(int value, int low, int high) {
  return value < low ? low : value > high ? high : value;
}

static float clamp(float value, float low, float high) {
  return __builtin_fminf(__builtin_fmaxf(value, low), high);
}

static float fromSrgb(float value) {
  if (value <= 0.04045f)
    return value / 12.92f;
  return __builtin_exp2f(2.4f * __builtin_log2f((value + 0.055f) / 1.055f));
}

static unsigned decode(Texture &texture, unsigned bits, int channel) {
  if (texture.channelBytes == 4)
    return bits;
  if (texture.kind == ChannelKind::Float)
    return __builtin_bit_cast(
        unsigned, float(__builtin_bit_cast(_Float16, (unsigned short)bits)));
  bool isSigned = texture.kind == ChannelKind::Signed;
  int unused = 32 - 8 * texture.channelBytes;
  int integer = isSigned ? int(bits << unused) >> unused : bits;
  if (!(texture.options & NormalizedValues))
    return integer;
  float value =
      __builtin_fmaxf(float(integer) / float(~0u >> (unused + isSigned)), -1);
  return __builtin_bit_cast(unsigned, texture.options & Srgb && channel < 3
                                          ? fromSrgb(value)
                                          : value);
}

static Texel load(Texture &texture, Image &image, Index at) {
  unsigned size = texture.channels * texture.channelBytes;
  unsigned long address = reinterpret_cast<unsigned long>(image.base) +
                          (long(at.z) * image.size[1] + at.y) * image.rowBytes +
                          long(at.x) * size;
  Texel texel = {};
  for (unsigned channel = 0; channel < 4 && channel < texture.channels;
       channel++, address += texture.channelBytes) {
    unsigned bits = texture.channelBytes == 4
                        ? *reinterpret_cast<Global<unsigned> *>(address)
                    : texture.channelBytes == 2
                        ? *reinterpret_cast<Global<unsigned short> *>(address)
                        : *reinterpret_cast<Global<unsigned char> *>(address);
    texel[channel] = decode(texture, bits, channel);
  }
  return texel;
}

/// Brings an index into the image. It stays outside only for the border.
static int applyAddressMode(AddressMode mode, int index, int size) {
  if (mode == AddressMode::Border)
    return index;
  if (mode == AddressMode::Clamp)
    return clamp(index, 0, size - 1);
  int period = mode == AddressMode::Mirror ? 2 * size : size;
  index %= period;
  index += index < 0 ? period : 0;
  return index < size ? index : period - 1 - index;
}

/// The face that a direction points at, and the position on it from 0 to 1.
static Place projectOnCube(Position direction) {
  auto [x, y, z] = direction;
  float alongX = __builtin_fabsf(x), alongY = __builtin_fabsf(y),
        alongZ = __builtin_fabsf(z);
  auto place = [](int face, float s, float t, float major) {
    return Place{{(s / major + 1) / 2, (t / major + 1) / 2, 0}, 2, face, true};
  };
  if (alongX > alongY && alongX > alongZ)
    return x >= 0 ? place(0, -z, -y, alongX) : place(1, z, -y, alongX);
  if (alongY > alongZ)
    return y >= 0 ? place(2, x, z, alongY) : place(3, x, -z, alongY);
  return z >= 0 ? place(4, x, -y, alongZ) : place(5, -x, -y, alongZ);
}

/// The texel of a neighbouring face that stands for one past a face's edge.
static Index crossCubeEdge(Index at, int size) {
  float s = (2 * at.x + 1.0f) / size - 1, t = (2 * at.y + 1.0f) / size - 1;
  int face = at.z % 6;
  float sign = face & 1 ? -1 : 1;
  Place place = projectOnCube(face < 2   ? Position{sign, -t, -sign * s}
                              : face < 4 ? Position{s, sign, sign * t}
                                         : Position{sign * s, -t, sign});
  return {int(place.at.x * size), int(place.at.y * size),
          at.z - face + place.slice};
}

static Texel fetch(Texture &texture, Image &image, const Place &place,
                   Index at) {
  if (place.dimensions < 3)
    at.z = place.slice;
  if (place.onCube && texture.options & SeamlessCube)
    at = crossCubeEdge(at, image.size[0]);
  for (int axis = 0; axis < place.dimensions; axis++) {
    at[axis] = applyAddressMode(place.onCube ? AddressMode::Clamp
                                             : texture.addressModes[axis],
                                at[axis], image.size[axis]);
    if (unsigned(at[axis]) >= unsigned(image.size[axis]))
      return Texel{texture.border[0], texture.border[1], texture.border[2],
                   texture.border[3]};
  }
  return load(texture, image, at);
}

static Place locate(Texture &texture, int geometry, Position at, int layer) {
  int slices = texture.levels[0].size[2];
  auto lastIfBeyond = [&](int count) {
    return unsigned(layer) < unsigned(count) ? layer : count - 1;
  };
  if (geometry == Cube || geometry == LayeredCube) {
    Place place = projectOnCube(at);
    place.slice += 6 * lastIfBeyond(slices / 6);
    return place;
  }
  int dimensions = geometry == Volume                              ? 3
                   : geometry == Plane || geometry == LayeredPlane ? 2
                                                                   : 1;
  // As in CUDA, a line is a plane read at y = 0, where a border shows.
  if (geometry == Line && texture.addressModes[1] == AddressMode::Border)
    dimensions = 2;
  return {at, dimensions, lastIfBeyond(slices), false};
}

/// A coordinate in texels, small enough to convert to an integer.
static float inTexels(Texture &texture, Image &image, const Place &place,
                      int axis) {
  float at = place.at[axis];
  if (place.onCube || texture.options & NormalizedCoordinates) {
    if (!place.onCube && (texture.addressModes[axis] == AddressMode::Wrap ||
                          texture.addressModes[axis] == AddressMode::Mirror))
      at -= 2 * __builtin_floorf(at / 2);
    at *= image.size[axis];
  }
  return at == at ? clamp(at, -0x1p22f, 0x1p22f) : 0;
}

namespace {
/// The first of the texels that a linear filter blends, and the weight of the
/// next one along each axis. As in CUDA, weights are multiples of 1/256.
struct Footprint {
  Index first, weight;
};
} // namespace

static Footprint footprintOf(Texture &texture, Image &image,
                             const Place &place) {
  Index fixed = {};
  for (int axis = 0; axis < place.dimensions; axis++)
    fixed[axis] = int(__builtin_floorf(
                      inTexels(texture, image, place, axis) * 256 + 0.5f)) -
                  128;
  return {fixed >> 8, fixed & 255};
}

/// A corner's share of 256. CUDA splits the whole along z, x and y in turn, and
/// rounds each split.
static int weightOf(Index corner, Index next) {
  auto part = [](int whole, int share) { return (whole * share + 128) >> 8; };
  int plane = corner.z ? next.z : 256 - next.z;
  int right = part(plane, next.x), left = plane - right;
  if (corner.x)
    return corner.y ? part(right, next.y) : right - part(right, next.y);
  return corner.y ? left - part(left, 256 - next.y) : part(left, 256 - next.y);
}

/// Normalized values leave a filter with 16 bits.
static Texel roundFiltered(Texture &texture, Color sum) {
  if ((texture.options & (NormalizedValues | Srgb)) != NormalizedValues)
    return Texel(sum);
  float steps = texture.kind == ChannelKind::Signed ? 32767 : 65535;
  return Texel(__builtin_elementwise_floor(sum * steps + 0.5f) / steps);
}

static Texel sampleLevel(Texture &texture, Image &image, const Place &place,
                         Index offset) {
  Footprint footprint = {};
  int corners = 1;
  if (texture.options & LinearFilter) {
    footprint = footprintOf(texture, image, place);
    corners <<= place.dimensions;
  } else {
    for (int axis = 0; axis < place.dimensions; axis++)
      footprint.first[axis] =
          int(__builtin_floorf(inTexels(texture, image, place, axis)));
  }

  Color sum = {};
#pragma clang loop unroll(disable)
  for (int corner = 0; corner < corners; corner++) {
    Index step = {corner & 1, corner >> 1 & 1, corner >> 2};
    float weight = weightOf(step, footprint.weight) / 256.0f;
    // An infinity with no weight must not spread.
    if (weight == 0)
      continue;
    Texel texel = fetch(texture, image, place, footprint.first + step + offset);
    if (weight == 1)
      return corners > 1 ? roundFiltered(texture, Color(texel)) : texel;
    sum += Color(texel) * weight;
  }
  return roundFiltered(texture, sum);
}

Texel __warpwave::__warpwave_tex(unsigned long long name, int geometry, float x,
                                 float y, float z, int layer, float level,
                                 int offsetX, int offsetY, int offsetZ) {
  Texture &texture = *reinterpret_cast<Texture *>(name);
  Place place = locate(texture, geometry, Position{x, y, z}, layer);
  level = clamp(clamp(level + texture.levelBias, texture.lowestLevel,
                      texture.highestLevel),
                0.0f, float(texture.levelCount - 1));
  int fixed = texture.options & LinearBetweenLevels ? int(level * 256)
                                                    : int(level + 0.5f) * 256;
  float upperWeight = (fixed & 255) / 256.0f;

  Color sum = {};
#pragma clang loop unroll(disable)
  for (int upper = 0; upper < 2; upper++) {
    Texel texel = sampleLevel(texture, texture.levels[(fixed >> 8) + upper],
                              place, Index{offsetX, offsetY, offsetZ});
    if (upperWeight == 0)
      return texel;
    sum += Color(texel) * (upper ? upperWeight : 1 - upperWeight);
  }
  return Texel(sum);
}

float __warpwave::__warpwave_tex_lod(unsigned long long name, int geometry,
                                     float x, float y, float z, float dxX,
                                     float dxY, float dxZ, float dyX, float dyY,
                                     float dyZ) {
  Texture &texture = *reinterpret_cast<Texture *>(name);
  Place place = locate(texture, geometry, Position{x, y, z}, 0);
  auto squaredLength = [&](Position gradient) {
    // A face spans 2 in the units of the direction's largest component.
    if (place.onCube)
      gradient /= 2 * __builtin_fmaxf(__builtin_fmaxf(__builtin_fabsf(x),
                                                      __builtin_fabsf(y)),
                                      __builtin_fabsf(z));
    float sum = 0;
    for (int axis = 0; axis < (place.onCube ? 3 : place.dimensions); axis++) {
      float texels =
          gradient[axis] * texture.levels[0].size[place.onCube ? 0 : axis];
      sum += texels * texels;
    }
    return sum;
  };
  return __builtin_log2f(
             __builtin_fmaxf(squaredLength(Position{dxX, dxY, dxZ}),
                             squaredLength(Position{dyX, dyY, dyZ}))) /
         2;
}

Texel __warpwave::__warpwave_tex_fetch(unsigned long long name, int geometry,
                                       int x, int y, int z, int layer) {
  Texture &texture = *reinterpret_cast<Texture *>(name);
  Image &image = texture.levels[0];
  Index at = {x, y, geometry == Volume ? z : layer};
  for (int axis = 0; axis < 3; axis++)
    if (unsigned(at[axis]) >= unsigned(image.size[axis]))
      return Texel{};
  return load(texture, image, at);
}

Texel __warpwave::__warpwave_tex_gather(unsigned long long name, int geometry,
                                        int channel, float x, float y, float z,
                                        int layer, int offsetX, int offsetY) {
  Texture &texture = *reinterpret_cast<Texture *>(name);
  Place place = locate(texture, geometry, Position{x, y, z}, layer);
  Index first = footprintOf(texture, texture.levels[0], place).first +
                Index{offsetX, offsetY, 0};
  Texel gathered;
  // Anticlockwise from the lower left.
#pragma clang loop unroll(disable)
  for (int corner = 0; corner < 4; corner++)
    gathered[corner] = fetch(
        texture, texture.levels[0], place,
        first + Index{corner == 1 || corner == 2, corner < 2, 0})[channel & 3];
  return gathered;
}

int __warpwave::__warpwave_tex_size(unsigned long long name, int axis,
                                    int level) {
  Texture &texture = *reinterpret_cast<Texture *>(name);
  return axis == 3 ? texture.levelCount
                   : texture.levels[clamp(level, 0, texture.levelCount - 1)]
                         .size[axis];
}

void *__warpwave::__warpwave_surface_address(unsigned long long name, int x,
                                             int y, int z, int size, int mode) {
  enum { Zero, Clamp, Trap };
  Image &image = reinterpret_cast<Texture *>(name)->levels[0];
  Index at = {clamp(x, 0, int(image.rowBytes) - size),
              clamp(y, 0, image.size[1] - 1), clamp(z, 0, image.size[2] - 1)};
  if (at.x < 0 || (mode != Clamp && (at.x != x || at.y != y || at.z != z))) {
    if (mode == Trap)
      __warpwave_illegal_address();
    return nullptr;
  }
  return image.base + (long(at.z) * image.size[1] + at.y) * image.rowBytes +
         at.x;
}
