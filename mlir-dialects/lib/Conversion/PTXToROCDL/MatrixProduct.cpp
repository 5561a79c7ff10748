//===- MatrixProduct.cpp - Products on AMD's matrix units -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// RDNA3 and RDNA4 have WMMA, whose waves are as wide as a warp. On CDNA a wave
// holds two warps, so products use the MFMA with sixteen independent 4x4
// blocks, none of which reaches from one half of the wave into the other.
// Whatever has no unit is summed with dot products on the vector ALU.
//
//===----------------------------------------------------------------------===//

#include "MatrixProduct.h"
#include "Lanes.h"
#include "Rounding.h"

using namespace mlir;
using namespace mlir::ptx;
using namespace mlir::ptx::axes;

NativeLayout::NativeLayout(Position extent) : x(m), y(n) {
  if (m.indexOf(extent) > n.indexOf(extent))
    std::swap(x, y);
  Position top = llvm::bit_floor(extent & x.mask());
  accumulator.lanes = {y[0], y[1], y[2], y[3] & extent, top};
  accumulator.registers = separate(extent & x.mask() & ~top);
  if (extent & y[4])
    accumulator.registers.push_back(y[4]);
}

LaneBits NativeLayout::getLanes(const warpwave::Target &target, Axis axis,
                                Position splitDepth) const {
  bool isSplit = target.splitsWMMAOperands();
  if (axis == y)
    return {y[0], y[1], y[2], accumulator.lanes[3], isSplit ? splitDepth : 0};
  Position top = accumulator.lanes[4], third = top == x[2] ? 0 : x[2];
  if (isSplit)
    return {x[0], x[1], third, top, splitDepth};
  if (target.hasWMMA())
    return {top, x[0], x[1], third, 0};
  return {x[0], x[1], third, 0, top};
}

//===----------------------------------------------------------------------===//
// Element types
//===----------------------------------------------------------------------===//

static bool isFp8(ScalarType type) {
  return type == ScalarType::E4m3 || type == ScalarType::E5m2;
}

/// Makes two registers of each along k.
static void widen(Multiplicand &operand, ScalarType type,
                  function_ref<Value(Value, unsigned)> getHalf) {
  Layout &layout = operand.fragment.layout;
  for (Position &bit : llvm::concat<Position>(layout.lanes, layout.registers))
    bit += bit & k.mask();
  operand.type = type;
  operand.fragment = operand.fragment.split(k[0], [&](Value word) {
    return Values{getHalf(word, 0), getHalf(word, 1)};
  });
}

/// Replaces a type that the chip cannot multiply. The elements may change their
/// order along k, since those of A and B do so alike.
static void useSupportedType(Emitter &b, Multiplicand &operand) {
  const warpwave::Target &target = b.getTarget();
  ScalarType type = operand.type;
  if (type == ScalarType::Tf32) {
    for (Value &word : operand.fragment.registers)
      word = b.bitAnd(word, -(1 << 13));
    operand.type = ScalarType::F32;
  } else if (isFp8(type) && !(target.hasWMMA() && target.hasStandardFloat8())) {
    std::string opcode =
        ("cvt.rn.f16x2." + stringifyScalarType(type) + "x2").str();
    widen(operand, ScalarType::F16, [&](Value word, unsigned half) {
      Value pair = b.resize(b.lshr(word, 16 * half), 16);
      return b.toBits(b.instruction(opcode, pair).front());
    });
  } else if (getBitWidth(type) == 4 && !target.hasWMMA()) {
    widen(operand, ScalarType::S8, [&](Value word, unsigned half) {
      Value nibbles = b.bitAnd(b.lshr(word, 4 * half), 0x0f0f0f0f);
      if (!isSigned(type))
        return nibbles;
      return b.bitOr(nibbles, b.mul(b.bitAnd(nibbles, 0x08080808), 0xf0 >> 3));
    });
  }
}

//===----------------------------------------------------------------------===//
// The vector ALU
//===----------------------------------------------------------------------===//

/// Adds the products of the elements of two registers to `sum`.
static Value addProducts(Emitter &b, Value x, ScalarType xType, Value y,
                         ScalarType yType, Value sum, ProductOptions options) {
  if (xType == ScalarType::B1)
    return b.add(b.popcount(b.logic(options.bitOperation, x, y)), sum);
  if (!isFloat(xType)) {
    auto getSuffix = [](ScalarType type) {
      return isSigned(type) ? ".s32" : ".u32";
    };
    std::string opcode =
        (Twine("dp4a") + getSuffix(xType) + getSuffix(yType)).str();
    return b.instruction(opcode, {x, y, sum}).front();
  }
  if (xType == ScalarType::F64)
    return computeRounded(b, Arithmetic::Fma, {x, y, sum}, options.rounding);

  Type type = getValueType(b.getContext(), xType);
  if (!type.isF32())
    type = VectorType::get(2, type);
  x = b.bitcast(x, type);
  y = b.bitcast(y, type);
  if (xType == ScalarType::F16 && b.getTarget().hasHalfDot2())
    return b.intrinsic("llvm.amdgcn.fdot2", sum.getType(),
                       {x, y, sum, b.i1(false)});
  for (auto [p, q] : llvm::zip(b.unpack(x), b.unpack(y)))
    sum = LLVM::FMAOp::create(b, convertFloat(b, p, sum.getType()),
                              convertFloat(b, q, sum.getType()), sum);
  return sum;
}

/// A * B + `sums`, made in the lanes that hold the sums and in the order of k.
static Values multiplyInLanes(Emitter &b, const Multiplicand &left,
                              const Multiplicand &right, Fragment sums,
                              ProductOptions options) {
  Fragment rows = left.fragment.spread(b, sums.layout.lanes);
  Fragment columns = right.fragment.spread(b, sums.layout.lanes);
  for (unsigned step : llvm::seq(k.indexOf(rows.layout.getExtent()) + 1)) {
    for (auto [index, sum] : llvm::enumerate(sums.registers)) {
      Position place = getPosition(sums.layout.registers, index) | k.at(step);
      sum = addProducts(b, rows[place], left.type, columns[place], right.type,
                        sum, options);
    }
  }
  return sums.registers;
}

//===----------------------------------------------------------------------===//
// Units
//===----------------------------------------------------------------------===//

namespace {
/// The registers that a lane gives to one tile of the result, in the order of
/// k.
struct Strip {
  Values words;
  ScalarType type;
};

/// Adds the product of X and Y to the lane's four or eight sums of a tile.
using Unit = Values (*)(Emitter &, const Strip &x, const Strip &y, Values sums);
} // namespace

/// `count` words from `first` on, padded with zeros, as a vector of `element`.
static Value getSlice(Emitter &b, ArrayRef<Value> words, unsigned first,
                      unsigned count, Type element) {
  Values slice(words.drop_front(first).take_front(count));
  slice.resize(count, b.i32(0));
  unsigned size = 32 * count / getBitWidth(element);
  return b.bitcast(b.pack(slice),
                   size == 1 ? element : VectorType::get(size, element));
}

/// The type that the intrinsics give to an operand's elements.
static Type getOperandElement(Emitter &b, ScalarType type) {
  if (type == ScalarType::Bf16)
    return b.getI16Type();
  return getBitWidth(type) > 8 ? getValueType(b.getContext(), type)
                               : b.getI32Type();
}

static std::string getWMMAName(ScalarType x, ScalarType y) {
  if (!isFloat(x))
    return "llvm.amdgcn.wmma.i32.16x16x16.iu" + llvm::utostr(getBitWidth(x));
  std::string name = "llvm.amdgcn.wmma.f32.16x16x16";
  if (!isFp8(x))
    return name + "." + stringifyScalarType(x).str();
  for (ScalarType type : {x, y})
    name += type == ScalarType::E4m3 ? ".fp8" : ".bf8";
  return name;
}

static Values runWMMA(Emitter &b, const Strip &x, const Strip &y, Values sums) {
  bool isInteger = !isFloat(x.type);
  std::string name = getWMMAName(x.type, y.type);
  unsigned step = getBitWidth(x.type) / 2;
  if (b.getTarget().splitsWMMAOperands())
    step /= 2;

  size_t count = sums.size();
  sums.resize(8, b.poison(sums.front().getType()));
  Value tile = b.pack(sums);
  for (unsigned first = 0; first < x.words.size(); first += step) {
    Values arguments;
    for (const Strip *strip : {&x, &y}) {
      if (isInteger)
        arguments.push_back(b.i1(isSigned(strip->type)));
      arguments.push_back(
          getSlice(b, strip->words, first, step, getOperandElement(b, x.type)));
    }
    arguments.push_back(tile);
    if (isInteger)
      arguments.push_back(b.i1(false));
    tile = b.intrinsic(name, tile.getType(), arguments);
  }
  sums = b.unpack(tile);
  sums.truncate(count);
  return sums;
}

static Values runMFMA(Emitter &b, const Strip &x, const Strip &y, Values sums) {
  std::string name = "llvm.amdgcn.mfma.";
  name += x.type == ScalarType::F16    ? "f32.4x4x4f16"
          : x.type == ScalarType::Bf16 ? "f32.4x4x4bf16.1k"
          : x.type == ScalarType::F32  ? "f32.4x4x1f32"
                                       : "i32.4x4x4i8";
  unsigned step = getBitWidth(x.type) == 16 ? 2 : 1;
  Type element = getOperandElement(b, x.type);

  // With eight sums, each block of a pair has half of X, and lends it in turn.
  Values results;
  for (unsigned lender : llvm::seq(sums.size() / 4)) {
    Value tile = b.pack(ArrayRef(sums).slice(4 * lender, 4));
    for (unsigned first = 0; first < x.words.size(); first += step)
      tile = b.intrinsic(name, tile.getType(),
                         {getSlice(b, x.words, first, step, element),
                          getSlice(b, y.words, first, step, element), tile,
                          /*cbsz=*/b.i32(sums.size() / 8),
                          /*abid=*/b.i32(lender), /*blgp=*/b.i32(0)});
    llvm::append_range(results, b.unpack(tile));
  }
  return results;
}

static Unit findUnit(const warpwave::Target &target, ScalarType left,
                     ScalarType right) {
  using enum ScalarType;
  if (target.hasWMMA() && !llvm::is_contained({B1, F32, F64}, left))
    return runWMMA;
  if (target.hasMFMA() && left == right &&
      (llvm::is_contained({F16, F32, S8}, left) ||
       (left == Bf16 && target.hasWideBF16MFMA())))
    return runMFMA;
  return nullptr;
}

/// Adds X * Y to `sums`. All have the native layout.
static Values runTiles(Emitter &b, Unit unit, Axis xAxis, const Multiplicand &x,
                       const Multiplicand &y, const Fragment &sums) {
  RegisterBits steps = separate(unite(x.fragment.layout.registers) & k.mask());
  auto getStrip = [&](const Multiplicand &operand, Position tile) {
    Strip strip{{}, operand.type};
    for (unsigned step : llvm::seq(1u << steps.size()))
      strip.words.push_back(operand.fragment[tile | getPosition(steps, step)]);
    return strip;
  };
  unsigned tileSize =
      1u << llvm::popcount(unite(sums.layout.registers) & xAxis.mask());
  Values results;
  for (unsigned first = 0; first < sums.registers.size(); first += tileSize) {
    Position tile = getPosition(sums.layout.registers, first);
    Values part(ArrayRef(sums.registers).slice(first, tileSize));
    results.append(unit(b, getStrip(x, tile), getStrip(y, tile), part));
  }
  return results;
}

/// Whether no other warp is waiting in the same wave.
static Value ownsWave(Emitter &b) {
  Value threads = b.i32(1);
  for (StringRef size : {"%.ntid_x", "%.ntid_y", "%.ntid_z"})
    threads = b.mul(threads, b.instruction(size).front());
  return b.bitOr(b.eq(getWaveBallot(b, b.i1(true)), -1),
                 b.eq(threads, warpwave::warpSize));
}

/// A * B + `sums`, which has the native layout.
static Values multiplyOnUnit(Emitter &b, Unit unit, const NativeLayout &native,
                             Multiplicand x, Multiplicand y,
                             const Fragment &sums) {
  // A bit that already tells lanes apart is the cheapest to keep there.
  Position depth = x.fragment.layout.getExtent() & k.mask();
  Position inLanes = unite(x.fragment.layout.lanes) & depth;
  Position splitDepth = llvm::bit_floor(inLanes ? inLanes : depth);

  if (native.x == n)
    std::swap(x, y);
  const warpwave::Target &target = b.getTarget();
  x.fragment =
      x.fragment.spread(b, native.getLanes(target, native.x, splitDepth));
  y.fragment =
      y.fragment.spread(b, native.getLanes(target, native.y, splitDepth));

  auto onUnit = [&] { return runTiles(b, unit, native.x, x, y, sums); };
  if (!target.hasTwoWarpsPerWave())
    return onUnit();
  // An MFMA writes all lanes whatever EXEC says, and so would destroy what a
  // warp that took another branch keeps in those registers.
  return b.ifElse(ownsWave(b), onUnit,
                  [&] { return multiplyInLanes(b, x, y, sums, {}); });
}

Fragment ptx::multiplyAdd(Emitter &b, Multiplicand left, Multiplicand right,
                          const Fragment &addend, ProductOptions options) {
  useSupportedType(b, left);
  useSupportedType(b, right);
  Position extent = addend.layout.getExtent();
  Unit unit = extent & batch.mask()
                  ? nullptr
                  : findUnit(b.getTarget(), left.type, right.type);
  NativeLayout native(extent);
  const Layout &layout = unit ? native.accumulator : addend.layout;

  // Adding C afterwards is cheaper than moving it to another layout.
  bool startsFromAddend =
      layout.lanes == addend.layout.lanes && !options.saturates;
  Type type = addend.registers.front().getType();
  Fragment sums = addend;
  if (!startsFromAddend)
    sums = {layout,
            Values(layout.getRegisterCount(), b.make<LLVM::ZeroOp>(type))};

  if (unit) {
    sums.registers = multiplyOnUnit(b, unit, native, left, right, sums);
  } else {
    b.remarkSlow("no matrix unit takes it, so it runs on the vector ALU");
    sums.registers = multiplyInLanes(b, left, right, sums, options);
  }
  if (startsFromAddend)
    return sums;

  sums = sums.convert(b, addend.layout);
  for (auto [sum, term] : llvm::zip(sums.registers, addend.registers))
    sum = options.saturates  ? b.make<LLVM::SAddSat>(type, {sum, term})
          : type.isInteger() ? b.add(sum, term)
                             : computePlain(b, Arithmetic::Add, {sum, term});
  return sums;
}
