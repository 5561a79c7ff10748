//===- Matrix.cpp - Warp-level matrix instructions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lanes.h"
#include "MatrixProduct.h"
#include "Rounding.h"
#include "warpwave/Dialect/PTX/MatrixOps.h"

using namespace mlir;
using namespace mlir::ptx;
using namespace mlir::ptx::axes;

/// Reinterprets a register vector as elements of one type.
static Values getElements(Emitter &b, Value registers, Type element) {
  unsigned count = getBitWidth(registers.getType()) / getBitWidth(element);
  return b.unpack(b.bitcast(
      registers, count == 1 ? element : VectorType::get(count, element)));
}

//===----------------------------------------------------------------------===//
// 8x8 matrices of 16-bit elements
//
// Lane 4g + t holds elements 2t and 2t + 1 of row g, or of column g if the
// matrix is transposed.
//===----------------------------------------------------------------------===//

/// The addresses of the lane's parts of `count` matrices: one of 32 bits for
/// each, or two of 16. Lane 8i + r has the address of row r of matrix i.
static Values getPartAddresses(Emitter &b, Value row, unsigned count,
                               bool isTransposed) {
  Type shared = getPointerType(b.getContext(), StateSpace::Shared);
  if (row.getType() != shared)
    row = b.make<LLVM::AddrSpaceCastOp>(shared, row);
  Value rowBits = b.make<LLVM::PtrToIntOp>(b.getI32Type(), row);
  Value offset = evaluateOnLane(b, [&](unsigned lane) {
    return isTransposed ? lane / 4 * 2 : lane % 4 * 4;
  });

  Values addresses;
  for (unsigned matrix : llvm::seq(count)) {
    for (unsigned half : llvm::seq(isTransposed ? 2u : 1u)) {
      Value start = moveAcrossLanes(b, rowBits, [&](unsigned lane) {
        return 8 * matrix + (isTransposed ? lane % 4 * 2 + half : lane / 4);
      });
      addresses.push_back(
          b.offset(b.make<LLVM::IntToPtrOp>(shared, start), offset));
    }
  }
  return addresses;
}

/// Keeps the warp's later loads after a store that its lanes shared.
static void synchronizeWarp(Emitter &b) {
  b.instruction("bar.warp.sync", b.i32(-1));
}

static Value lowerLdMatrix(LdMatrixOp op, Emitter &b) {
  Type part = b.getIntegerType(op.getTrans() ? 16 : 32);
  Values parts = getPartAddresses(
      b, op.getRow(), getBitWidth(op.getType()) / 32, op.getTrans());
  for (Value &address : parts)
    address = LLVM::LoadOp::create(b, part, address);
  return b.bitcast(b.pack(parts), op.getType());
}

static void lowerStMatrix(StMatrixOp op, Emitter &b) {
  Value a = op.getA();
  Values addresses = getPartAddresses(
      b, op.getRow(), getBitWidth(a.getType()) / 32, op.getTrans());
  Values parts = getElements(b, a, b.getIntegerType(op.getTrans() ? 16 : 32));
  for (auto [part, address] : llvm::zip(parts, addresses))
    LLVM::StoreOp::create(b, part, address);
  synchronizeWarp(b);
}

static Value lowerMovMatrix(MovMatrixOp op, Emitter &b) {
  Value shift =
      evaluateOnLane(b, [](unsigned lane) { return lane / 4 % 2 * 16; });
  Values halves;
  for (unsigned half : {0, 1}) {
    Value pair = moveAcrossLanes(b, op.getA(), [&](unsigned lane) {
      return (lane % 4 * 2 + half) * 4 + lane / 8;
    });
    halves.push_back(b.resize(b.lshr(pair, shift), 16));
  }
  return b.toBits(b.pack(halves));
}

//===----------------------------------------------------------------------===//
// What all products share
//===----------------------------------------------------------------------===//

namespace {
struct Shape {
  explicit Shape(MatrixShape shape) {
    StringRef name = stringifyMatrixShape(shape);
    for (unsigned *size : {&rows, &columns, &depth}) {
      name = name.drop_front();
      name.consumeInteger(10, *size);
    }
  }

  /// The bits of the accumulator's positions.
  Position getExtent() const { return m.below(rows) | n.below(columns); }
  /// The bits of the positions in A, for the axis m, or in B.
  Position getExtent(Axis axis, ScalarType type) const {
    return (getExtent() & axis.mask()) |
           k.below(depth * std::min(getBitWidth(type), 32u) / 32);
  }

  unsigned rows, columns, depth;
};
} // namespace

static Type getWordType(Emitter &b, ScalarType element) {
  return element == ScalarType::F64 ? Type(b.getF64Type()) : b.getI32Type();
}

static Multiplicand getMultiplicand(Emitter &b, Value registers,
                                    std::optional<ScalarType> given,
                                    const Layout &layout) {
  ScalarType type = given.value_or(ScalarType::F16);
  return {{layout, getElements(b, registers, getWordType(b, type))}, type};
}

/// Sums are made in f32 even if C and D are f16.
template <typename Op>
static Fragment getAddend(Op op, Emitter &b, const Layout &layout) {
  Fragment addend{layout, b.unpack(op.getC())};
  if (op.getCType() == ScalarType::F16)
    for (Value &element : addend.registers)
      element = convertFloat(b, element, b.getF32Type());
  return addend;
}

template <typename Op>
static Value multiply(Op op, Emitter &b, const Multiplicand &left,
                      const Multiplicand &right, const Fragment &addend) {
  ProductOptions options{op.getSatfinite(), op.getRnd().value_or(Rounding::Rn),
                         op.getBitOp().value_or(BoolOp::And)};
  Values sums = multiplyAdd(b, left, right, addend, options).registers;
  if (op.getDType() == ScalarType::F16)
    for (Value &sum : sums)
      sum = convertFloat(b, sum, b.getF16Type());
  return b.pack(sums);
}

//===----------------------------------------------------------------------===//
// mma, whose layouts the PTX ISA fixes
//===----------------------------------------------------------------------===//

static Layout getMmaLayout(Shape shape, Axis axis, ScalarType type) {
  LaneBits lanes = {k[0], k[1], axis[0], axis[1], axis[2]};
  return {lanes, separate(shape.getExtent(axis, type) & ~unite(lanes))};
}

static Layout getMmaAccumulator(Shape shape) {
  Layout layout{{n[1], n[2], m[0], m[1], m[2]}, {n[0]}};
  if (shape.rows == 16)
    layout.registers.push_back(m[3]);
  return layout;
}

/// m8n8k4 on f16 is four products, each in two groups of four lanes. Its
/// registers may be packed along m or n, so here they hold one f32 each.
static Value lowerQuadMma(MmaOp op, Emitter &b) {
  auto getOperand = [&](Value registers, Axis axis, bool runsAlongK) {
    Axis inLanes = runsAlongK ? axis : k, inRegisters = runsAlongK ? k : axis;
    Fragment fragment{{{inLanes[0], inLanes[1], batch[0], batch[1], axis[2]},
                       {inRegisters[0], inRegisters[1]}},
                      b.unpack(registers)};
    for (Value &element : fragment.registers)
      element = b.toBits(convertFloat(b, element, b.getF32Type()));
    return Multiplicand{fragment, ScalarType::F32};
  };
  auto getAccumulator = [](ScalarType type) -> Layout {
    if (type == ScalarType::F16)
      return {{m[0], m[1], batch[0], batch[1], m[2]}, {n[0], n[1], n[2]}};
    return {{m[0], n[1], batch[0], batch[1], m[2]}, {n[0], m[1], n[2]}};
  };
  Multiplicand left =
      getOperand(op.getA(), m, op.getAOrder() == MatrixOrder::Row);
  Multiplicand right =
      getOperand(op.getB(), n, op.getBOrder() == MatrixOrder::Col);
  Fragment addend = getAddend(op, b, getAccumulator(op.getCType()));
  return multiply(op, b, left, right,
                  addend.convert(b, getAccumulator(op.getDType())));
}

template <typename Op>
static Value multiplyByB(Op op, Emitter &b, const Multiplicand &left) {
  Shape shape(op.getShape());
  Multiplicand right = getMultiplicand(b, op.getB(), op.getBType(),
                                       getMmaLayout(shape, n, *op.getBType()));
  return multiply(op, b, left, right,
                  getAddend(op, b, getMmaAccumulator(shape)));
}

static Value lowerMma(MmaOp op, Emitter &b) {
  if (op.getShape() == MatrixShape::M8n8k4 && op.getAType() == ScalarType::F16)
    return lowerQuadMma(op, b);
  Layout layout = getMmaLayout(Shape(op.getShape()), m, *op.getAType());
  return multiplyByB(op, b,
                     getMultiplicand(b, op.getA(), op.getAType(), layout));
}

/// Spreads the granules of `stored` over two registers. Each pair goes into a
/// group of four, at places that `indices` gives with two bits each.
static Values insertZeros(Emitter &b, Value stored, Value indices,
                          unsigned granule) {
  Value dense = b.i64(0);
  for (auto [i, part] :
       llvm::enumerate(getElements(b, stored, b.getIntegerType(granule)))) {
    Value place = b.add(b.bitAnd(b.lshr(indices, 2 * i), 3), i / 2 * 4);
    dense = b.bitOr(
        dense, b.shl(b.resize(part, 64), b.resize(b.mul(place, granule), 64)));
  }
  return getElements(b, dense, b.getI32Type());
}

static Value lowerSparseMma(SparseMmaOp op, Emitter &b) {
  Values stored = getElements(b, op.getA(), b.getI32Type());
  // A tf32 moves as two 16-bit granules, and two 4-bit integers as one byte.
  bool hasBytes = getBitWidth(*op.getAType()) <= 8;
  // So many lanes of each four supply the metadata.
  unsigned suppliers = hasBytes ? stored.size() : stored.size() / 2;
  uint64_t selector = *getConstant(op.getSelector());
  if (selector >= 4 / suppliers) {
    b.unsupported("its sparsity selector must be below " +
                  Twine(4 / suppliers));
    return nullptr;
  }

  Layout layout{{k[1], k[2], m[0], m[1], m[2]}, {k[0], m[3]}};
  if (stored.size() == 4)
    layout.registers.push_back(k[3]);
  Multiplicand left{{layout, {}}, *op.getAType()};
  for (auto [index, word] : llvm::enumerate(stored)) {
    unsigned supplier = selector * suppliers + (hasBytes ? index : index / 2);
    Value metadata = moveAcrossLanes(b, op.getMetadata(), [&](unsigned lane) {
      return lane / 4 * 4 + supplier;
    });
    Value start = evaluateOnLane(b, [&](unsigned lane) {
      return hasBytes ? lane % 4 * 8 : lane % 4 * 4 + index % 2 * 16;
    });
    llvm::append_range(
        left.fragment.registers,
        insertZeros(b, word, b.lshr(metadata, start), hasBytes ? 8 : 16));
  }
  return multiplyByB(op, b, left);
}

//===----------------------------------------------------------------------===//
// wmma, whose layouts are ours to choose
//===----------------------------------------------------------------------===//

/// The native layout, folded or repeated to fill the registers that PTX gives.
static Layout getWmmaLayout(Emitter &b, Shape shape, Axis axis, ScalarType type,
                            Type registers) {
  Position extent = shape.getExtent(axis, type);
  Layout layout;
  layout.lanes = NativeLayout(shape.getExtent())
                     .getLanes(b.getTarget(), axis, llvm::bit_floor(extent));
  // Neighbours along k come first, so that their loads merge.
  Position rest = extent & ~unite(layout.lanes);
  layout.registers = separate(rest & k.mask());
  llvm::append_range(layout.registers, separate(rest & ~k.mask()));

  unsigned count = getBitWidth(registers) / getBitWidth(getWordType(b, type));
  for (Position &bit : llvm::reverse(llvm::drop_end(layout.lanes)))
    if (!bit && layout.getRegisterCount() > count)
      bit = layout.registers.pop_back_val();
  layout.registers.resize(llvm::Log2_32(count), 0);
  return layout;
}

static Layout getWmmaAccumulator(Shape shape) {
  if (shape.rows == 8 && shape.columns == 8)
    return getMmaAccumulator(shape);
  return NativeLayout(shape.getExtent()).accumulator;
}

namespace {
/// A matrix in memory. Its lines, rows or columns, are `stride` bytes apart.
struct Tile {
  /// `lineLength` is the default stride, in elements. `step` is the number of
  /// elements from one position to the next along k.
  template <typename Op>
  Tile(Op op, Emitter &b, const Layout &layout, Axis across, Axis along,
       unsigned lineLength, unsigned step);

  /// The address of what the lane holds at `position`.
  Value getAddress(Emitter &b, Position position) const {
    return b.offset(
        b.offset(start, b.mul(stride, across.indexOf(position) * linesPerStep)),
        along.indexOf(position) * bytesPerStep);
  }

  Axis across, along;
  unsigned linesPerStep, bytesPerStep;
  Value stride, start;
};
} // namespace

template <typename Op>
Tile::Tile(Op op, Emitter &b, const Layout &layout, Axis across, Axis along,
           unsigned lineLength, unsigned step)
    : across(across), along(along) {
  unsigned width = getBitWidth(op.getTy());
  linesPerStep = across == k ? step : 1;
  bytesPerStep = (along == k ? step : 1) * width / 8;
  stride = op.getStride() ? op.getStride() : b.i32(lineLength);
  stride = width < 8 ? b.lshr(stride, llvm::Log2_32(8 / width))
                     : b.mul(stride, width / 8);

  auto getIndex = [&](Axis axis, unsigned factor) {
    return evaluateOnLane(b, [&](unsigned lane) {
      return axis.indexOf(getPosition(layout.lanes, lane)) * factor;
    });
  };
  start = b.offset(op.getAddress(),
                   b.add(b.mul(stride, getIndex(across, linesPerStep)),
                         getIndex(along, bytesPerStep)));
}

template <typename Op>
static Values getAccumulatorAddresses(Op op, Emitter &b) {
  Shape shape(op.getShape());
  Layout layout = getWmmaAccumulator(shape);
  Tile tile = op.getOrder() == MatrixOrder::Row
                  ? Tile(op, b, layout, m, n, shape.columns, 1)
                  : Tile(op, b, layout, n, m, shape.rows, 1);
  Values addresses;
  for (unsigned index : llvm::seq(layout.getRegisterCount()))
    addresses.push_back(
        tile.getAddress(b, getPosition(layout.registers, index)));
  return addresses;
}

static Values loadMultiplicand(WmmaLoadOp op, Emitter &b) {
  Shape shape(op.getShape());
  bool isA = op.getRole() == MatrixRole::A;
  Axis axis = isA ? m : n;
  Layout layout = getWmmaLayout(b, shape, axis, op.getTy(), op.getType());
  Type word = getWordType(b, op.getTy());
  unsigned width = getBitWidth(op.getTy()), step = getBitWidth(word) / width;
  bool runsAlongK = isA == (op.getOrder() == MatrixOrder::Row);
  Tile tile = runsAlongK ? Tile(op, b, layout, axis, k, shape.depth, step)
                         : Tile(op, b, layout, k, axis,
                                isA ? shape.rows : shape.columns, step);

  // PTX has each line aligned to the size of a fragment; CUDA says 16 bytes.
  unsigned lineAlignment = std::min(getBitWidth(op.getType()) / 8, 16u);
  Values words;
  for (unsigned index : llvm::seq(layout.getRegisterCount())) {
    Position position = getPosition(layout.registers, index);
    Value address = tile.getAddress(b, position);
    if (runsAlongK) {
      unsigned offsets =
          k.indexOf(position | unite(layout.lanes)) * tile.bytesPerStep;
      words.push_back(LLVM::LoadOp::create(
          b, word, address, llvm::MinAlign(lineAlignment, offsets)));
      continue;
    }
    Values elements;
    for (unsigned line : llvm::seq(step))
      elements.push_back(
          LLVM::LoadOp::create(b, b.getIntegerType(width),
                               b.offset(address, b.mul(tile.stride, line))));
    words.push_back(b.bitcast(b.pack(elements), word));
  }
  return words;
}

static Value lowerWmmaLoad(WmmaLoadOp op, Emitter &b) {
  if (op.getRole() != MatrixRole::C)
    return b.bitcast(b.pack(loadMultiplicand(op, b)), op.getType());
  Values elements = getAccumulatorAddresses(op, b);
  for (Value &address : elements)
    address =
        LLVM::LoadOp::create(b, getElementTypeOrSelf(op.getType()), address);
  return b.pack(elements);
}

static void lowerWmmaStore(WmmaStoreOp op, Emitter &b) {
  Values addresses = getAccumulatorAddresses(op, b);
  for (auto [element, address] : llvm::zip(b.unpack(op.getD()), addresses))
    LLVM::StoreOp::create(b, element, address);
  synchronizeWarp(b);
}

static Value lowerWmmaMma(WmmaMmaOp op, Emitter &b) {
  Shape shape(op.getShape());
  auto getOperand = [&](Value registers, std::optional<ScalarType> type,
                        Axis axis) {
    return getMultiplicand(b, registers, type,
                           getWmmaLayout(b, shape, axis,
                                         type.value_or(ScalarType::F16),
                                         registers.getType()));
  };
  Multiplicand left = getOperand(op.getA(), op.getAType(), m);
  Multiplicand right = getOperand(op.getB(), op.getBType(), n);
  return multiply(op, b, left, right,
                  getAddend(op, b, getWmmaAccumulator(shape)));
}

namespace mlir::ptx {
void addMatrixLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerLdMatrix, lowerStMatrix, lowerMovMatrix, lowerMma,
                   lowerSparseMma, lowerWmmaLoad, lowerWmmaStore, lowerWmmaMma);
}
} // namespace mlir::ptx
