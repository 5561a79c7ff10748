//===- Texture.cpp - Textures and surfaces --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The device library knows the descriptors; this only sorts the operands.
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "warpwave/Dialect/PTX/TextureOps.h"

using namespace mlir;
using namespace mlir::ptx;

/// The first three elements, or as many zeros as are lacking, as `type`.
static Values getTriple(Emitter &b, Values elements, Type type) {
  elements.resize(3, b.i32(0));
  for (Value &element : elements)
    element = b.bitcast(element, type);
  return elements;
}

static Values getTriple(Emitter &b, Value vector, Type type) {
  return getTriple(b, vector ? b.unpack(vector) : Values(), type);
}

/// Gives x, y, z and the layer. PTX puts the layer first, and pads to four.
static Values getCoordinates(Emitter &b, Geometry geometry, Value vector,
                             Type type) {
  Values elements = b.unpack(vector);
  Value layer = b.i32(0);
  if (llvm::is_contained({Geometry::A1d, Geometry::A2d, Geometry::Acube},
                         geometry)) {
    layer = elements.front();
    elements.erase(elements.begin());
  }
  if (geometry == Geometry::A2d)
    elements.pop_back();
  elements = getTriple(b, elements, type);
  elements.push_back(layer);
  return elements;
}

static Value callLibrary(Emitter &b, StringRef name, Type result,
                         ArrayRef<ValueRange> groups) {
  Values arguments;
  for (ValueRange group : groups)
    llvm::append_range(arguments, group);
  return b.call(name, result, arguments);
}

static Value convertTexels(Emitter &b, Value texels, ScalarType type,
                           Type result) {
  if (type != ScalarType::F16)
    return b.bitcast(texels, result);
  return b.make<LLVM::FPTruncOp>(
      result, b.bitcast(texels, VectorType::get(4, b.getF32Type())));
}

static Values lowerTex(TexOp op, Emitter &b) {
  Type i32 = b.getI32Type(), f32 = b.getF32Type(),
       quad = VectorType::get(4, i32);
  bool isFetch = op.getCtype() == ScalarType::S32;
  Values head = {op.getTexture(), b.i32(llvm::to_underlying(op.getGeometry()))};
  Values at =
      getCoordinates(b, op.getGeometry(), op.getAt(), isFetch ? i32 : f32);
  Values offset = getTriple(b, op.getOffset(), i32);

  Value texels;
  if (isFetch) {
    for (auto [coordinate, step] : llvm::zip(at, offset))
      coordinate = b.add(coordinate, step);
    texels = callLibrary(b, "__warpwave_tex_fetch", quad, {head, at});
  } else {
    Value lod = op.getLod() ? op.getLod() : b.floatConstant(f32, 0);
    if (op.getGrad())
      lod = callLibrary(b, "__warpwave_tex_lod", f32,
                        {head, ArrayRef(at).drop_back(),
                         getTriple(b, op.getDx(), f32),
                         getTriple(b, op.getDy(), f32)});
    texels = callLibrary(b, "__warpwave_tex", quad, {head, at, lod, offset});
  }
  return {convertTexels(b, texels, op.getDtype(), op.getD().getType()),
          b.i1(true)};
}

static Values lowerTld4(Tld4Op op, Emitter &b) {
  Values head = {op.getTexture(), b.i32(llvm::to_underlying(op.getGeometry())),
                 b.i32(llvm::to_underlying(op.getComponent()))};
  Value texels = callLibrary(
      b, "__warpwave_tex_gather", VectorType::get(4, b.getI32Type()),
      {head, getCoordinates(b, op.getGeometry(), op.getAt(), b.getF32Type()),
       ArrayRef(getTriple(b, op.getOffset(), b.getI32Type())).drop_back()});
  return {b.bitcast(texels, op.getD().getType()), b.i1(true)};
}

static Value lowerTxq(TxqOp op, Emitter &b) {
  Extent axis =
      op.getExtent() == Extent::Array_size ? Extent::Depth : op.getExtent();
  return b.call("__warpwave_tex_size", b.getI32Type(),
                {op.getObject(), b.i32(llvm::to_underlying(axis)),
                 op.getLod() ? op.getLod() : b.i32(0)});
}

/// Runs `access` on the element's address, unless it is out of bounds.
template <typename Op>
static Values accessSurface(Op op, Emitter &b, Type type,
                            function_ref<Values(Value)> access) {
  Values at = getCoordinates(b, op.getGeometry(), op.getAt(), b.getI32Type());
  Type pointer = getPointerType(b.getContext(), std::nullopt);
  Value address = b.call("__warpwave_surface_address", pointer,
                         {op.getSurface(), at[0], at[1], b.add(at[2], at[3]),
                          b.i32(getBitWidth(type) / 8),
                          b.i32(llvm::to_underlying(op.getBoundary()))});
  return b.ifElse(
      b.ne(address, b.make<LLVM::ZeroOp>(pointer)),
      [&] { return access(address); },
      [&] { return Values(op->getNumResults(), b.constant(type, 0)); });
}

static Values lowerSuld(SuldOp op, Emitter &b) {
  Type type = op.getD().getType();
  return accessSurface(op, b, type, [&](Value address) {
    return Values{LLVM::LoadOp::create(b, type, address)};
  });
}

static Values lowerSust(SustOp op, Emitter &b) {
  return accessSurface(op, b, op.getValue().getType(), [&](Value address) {
    LLVM::StoreOp::create(b, op.getValue(), address);
    return Values();
  });
}

static Values lowerSured(SuredOp op, Emitter &b) {
  std::string opcode = ("red." + stringifySurfaceUpdate(op.getOp()) + "." +
                        stringifyScalarType(op.getTy()))
                           .str();
  return accessSurface(op, b, op.getValue().getType(), [&](Value address) {
    return b.instruction(opcode, {address, op.getValue()});
  });
}

namespace mlir::ptx {
void addTextureLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerTex, lowerTld4, lowerTxq, lowerSuld, lowerSust,
                   lowerSured);
}
} // namespace mlir::ptx
