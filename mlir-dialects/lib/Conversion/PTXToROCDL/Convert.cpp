//===- Convert.cpp - Conversions ------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Rounding.h"
#include "warpwave/Dialect/PTX/ConvertOps.h"

using namespace mlir;
using namespace mlir::ptx;

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

/// Clamps `a` to the range of `type`, and keeps its width.
static Value clampInteger(Emitter &b, Value a, bool isSourceSigned,
                          ScalarType type) {
  unsigned from = getBitWidth(a.getType()), to = getBitWidth(type);
  if (isSourceSigned && (!isSigned(type) || to < from))
    a = b.max(a, isSigned(type) ? llvm::minIntN(to) : 0, /*isSigned=*/true);
  unsigned valueBits = to - isSigned(type);
  if (valueBits < from - isSourceSigned)
    a = b.min(a, llvm::maxUIntN(valueBits), isSourceSigned);
  return a;
}

static Value lowerInt(CvtIntOp op, Emitter &b) {
  bool isSourceSigned = isSigned(op.getFrom());
  Value a = op.getA();
  if (op.getSat())
    a = clampInteger(b, a, isSourceSigned, op.getTy());
  return b.resize(a, getBitWidth(op.getTy()), isSourceSigned);
}

static Value lowerPack(CvtPackOp op, Emitter &b) {
  unsigned width = getBitWidth(op.getTy());
  Value result = op.getC() ? op.getC() : b.i32(0);
  for (Value a : {op.getA(), op.getB()}) {
    Value clamped = clampInteger(b, a, /*isSourceSigned=*/true, op.getTy());
    result =
        b.bitOr(b.shl(result, width), b.bitAnd(clamped, llvm::maxUIntN(width)));
  }
  return result;
}

//===----------------------------------------------------------------------===//
// Floats
//===----------------------------------------------------------------------===//

static Value roundToIntegral(Emitter &b, Value a, Rounding rounding, bool ftz) {
  // Only floor and ceiling tell a subnormal from zero.
  bool seesSubnormals = rounding == Rounding::Rmi || rounding == Rounding::Rpi;
  StringRef name = rounding == Rounding::Rni   ? "llvm.roundeven"
                   : rounding == Rounding::Rzi ? "llvm.trunc"
                   : rounding == Rounding::Rmi ? "llvm.floor"
                                               : "llvm.ceil";
  if (ftz && seesSubnormals)
    a = flushSubnormal(b, a);
  return computeExact(b, a, ftz || !seesSubnormals, [&](ValueRange x) {
    return b.intrinsic(name, x[0].getType(), x);
  });
}

static Value truncateAndSaturate(Emitter &b, Value a, Type type, bool sign) {
  if (!type.isInteger(32))
    return b.intrinsic(sign ? "llvm.fptosi.sat" : "llvm.fptoui.sat", type, a);
  // The chip's conversion saturates, but LLVM adds six instructions to make
  // sure. In a kernel softwqm is a copy, behind which LLVM cannot exploit an
  // operand that is out of range. LLVM 22 cannot always allocate a register for
  // the more obvious llvm.arithmetic.fence of a uniform value.
  a = b.intrinsic("llvm.amdgcn.softwqm", a.getType(), a);
  return b.make<LLVM::FreezeOp>(type, sign ? b.make<LLVM::FPToSIOp>(type, a)
                                           : b.make<LLVM::FPToUIOp>(type, a));
}

static Value lowerToInt(CvtToIntOp op, Emitter &b) {
  Value a = op.getA();
  if (op.getRnd() != Rounding::Rzi)
    a = roundToIntegral(b, a, op.getRnd(), op.getFtz());
  if (!a.getType().isF64())
    a = convertFloat(b, a, b.getF32Type());

  unsigned width = getBitWidth(op.getTy());
  Value result = truncateAndSaturate(b, a, op.getType(), isSigned(op.getTy()));
  if (width < 64 && !a.getType().isF64())
    return result;
  return b.select(isInClass(b, a, llvm::fcNan), llvm::minIntN(width), result);
}

static Value lowerFromInt(CvtFromIntOp op, Emitter &b) {
  Value result = convertInteger(b, op.getA(), isSigned(op.getFrom()),
                                op.getType(), op.getRnd());
  return op.getSat() ? saturate(b, result, /*isFlushed=*/true) : result;
}

/// Applies .relu and .satfinite to a 16-bit float.
static Value limit(Emitter &b, Value a, bool relu, bool satfinite) {
  if (satfinite) {
    Value largest = b.bitcast(b.sub(b.toBits(a), 1), a.getType());
    a = b.select(isInClass(b, a, llvm::fcInf), largest, a);
  }
  return relu ? rectify(b, a) : a;
}

static Value convertFlushed(Emitter &b, Value a, Type type, Rounding rounding) {
  if (a.getType().isF64())
    return flushTiny(
        b, convertFloat(b, a, type, rounding),
        convertFloat(b, LLVM::FAddOp::create(b, a, a), type, rounding));
  if (!a.getType().isF16() && !type.isF16())
    a = flushSubnormal(b, convertFloat(b, a, b.getF32Type()));
  return convertFloat(b, a, type, rounding);
}

static Value lowerFloat(CvtFloatOp op, Emitter &b) {
  Rounding rounding = op.getRnd().value_or(Rounding::Rn);
  Value result;
  if (rounding >= Rounding::Rni)
    result = roundToIntegral(b, op.getA(), rounding, op.getFtz());
  else if (op.getFtz())
    result = convertFlushed(b, op.getA(), op.getType(), rounding);
  else
    result = convertFloat(b, op.getA(), op.getType(), rounding);
  if (op.getSat())
    return saturate(b, result, op.getFtz());
  return limit(b, result, op.getRelu(), op.getSatfinite());
}

/// Drops the low `count` bits, rounding to nearest even.
static Value shiftToNearest(Emitter &b, Value bits, unsigned count) {
  Value isOdd = b.bitAnd(b.lshr(bits, count), 1);
  return b.lshr(b.add(b.add(bits, llvm::maxUIntN(count - 1)), isOdd), count);
}

static Value lowerTf32(CvtTf32Op op, Emitter &b) {
  constexpr unsigned dropped = 13;
  Value a = op.getRelu() ? rectify(b, op.getA()) : op.getA();
  Value bits = b.toBits(a), kept = b.lshr(bits, dropped);
  Value rounded = kept;
  if (op.getRnd() == Rounding::Rn)
    rounded = shiftToNearest(b, bits, dropped);
  else if (op.getRnd() == Rounding::Rna)
    rounded = b.lshr(b.add(bits, 1 << (dropped - 1)), dropped);

  // As on NVIDIA's GPUs, .rna truncates a NaN, even if that leaves an infinity.
  Value nan = op.getRnd() == Rounding::Rna ? kept : b.i32(INT32_MAX >> dropped);
  Value result =
      b.shl(b.select(isInClass(b, a, llvm::fcNan), nan, rounded), dropped);
  if (!op.getSatfinite())
    return result;
  return b.select(isInClass(b, b.bitcast(result, a.getType()), llvm::fcInf),
                  b.sub(result, 1 << dropped), result);
}

//===----------------------------------------------------------------------===//
// Pairs and 8-bit floats
//===----------------------------------------------------------------------===//

static const llvm::fltSemantics &getFp8Format(ScalarType pair) {
  return pair == ScalarType::E4m3x2 ? APFloat::Float8E4M3FN()
                                    : APFloat::Float8E5M2();
}

/// Rounds an f32 that is NaN or in range to nearest. The result is an i8.
static Value roundToFp8(Emitter &b, Value a, const llvm::fltSemantics &format) {
  int mantissa = APFloat::semanticsPrecision(format) - 1;
  int lowest = APFloat::semanticsMinExponent(format);
  Value magnitude = getMagnitude(b, a);
  Value normal = b.sub(shiftToNearest(b, b.toBits(magnitude), 23 - mantissa),
                       (126 + lowest) << mantissa);
  // Beside this addend, the low bits of the sum count fp8's smallest steps.
  Value addend =
      b.floatConstant(a.getType(), std::ldexp(1, lowest - mantissa + 23));
  Value subnormal = b.toBits(LLVM::FAddOp::create(b, magnitude, addend));
  Value bits =
      b.select(isBelow(b, magnitude, std::ldexp(1, lowest)), subnormal, normal);
  bits = b.blend(0x80, b.lshr(b.toBits(a), 24), bits);
  return b.resize(b.select(isInClass(b, a, llvm::fcNan), 0x7f, bits), 8);
}

/// Saturates and rounds two floats, the lower one first.
static Value narrowToFp8Pair(Emitter &b, Values halves, ScalarType pair,
                             bool relu) {
  const llvm::fltSemantics &format = getFp8Format(pair);
  double largest = APFloat::getLargest(format).convertToDouble();
  for (Value &a : halves) {
    a = convertFloat(b, relu ? rectify(b, a) : a, b.getF32Type());
    a = b.select(isAbove(b, getMagnitude(b, a), largest),
                 withSign(b, b.floatConstant(a.getType(), largest), a), a);
  }
  if (b.getTarget().hasStandardFloat8()) {
    Value word = b.intrinsic(
        pair == ScalarType::E4m3x2 ? "llvm.amdgcn.cvt.pk.fp8.f32"
                                   : "llvm.amdgcn.cvt.pk.bf8.f32",
        b.getI32Type(), {halves[0], halves[1], b.i32(0), b.i1(false)});
    // PTX has one NaN, where the chip keeps the sign.
    for (auto [index, a] : llvm::enumerate(halves))
      word = b.select(isInClass(b, a, llvm::fcNan),
                      b.blend(0xff << 8 * index, b.i32(0x7f7f), word), word);
    return b.resize(word, 16);
  }
  for (Value &a : halves)
    a = roundToFp8(b, a, format);
  return b.toBits(b.pack(halves));
}

static Value widenFp8Pair(Emitter &b, Value a, ScalarType pair, Type halves) {
  if (pair == ScalarType::E4m3x2 && b.getTarget().hasStandardFloat8()) {
    Value floats = b.intrinsic("llvm.amdgcn.cvt.pk.f32.fp8",
                               VectorType::get(2, b.getF32Type()),
                               {b.resize(a, 32), b.i1(false)});
    return b.intrinsic("llvm.amdgcn.cvt.pkrtz", halves, b.unpack(floats));
  }
  Value bytes = b.bitcast(a, VectorType::get(2, b.getI8Type()));
  Value high = b.shl(b.resize(bytes, 16), 8);
  // e5m2 is the upper half of an f16.
  if (pair == ScalarType::E5m2x2)
    return b.bitcast(high, halves);
  // e4m3 has an exponent bit less, and a bias that is 8 lower.
  Value moved = b.bitcast(b.bitAnd(b.ashr(high, 1), ~0x4000), halves);
  Value scaled = LLVM::FMulOp::create(b, moved, b.floatConstant(halves, 0x1p8));
  return b.select(b.eq(b.bitAnd(high, 0x7f00), 0x7f00),
                  b.floatConstant(halves, NAN), scaled);
}

static Value lowerFp8(CvtFp8Op op, Emitter &b) {
  if (op.getTy() == ScalarType::F16x2) {
    Value result = widenFp8Pair(b, op.getA(), op.getFrom(), op.getType());
    return op.getRelu() ? rectify(b, result) : result;
  }
  return narrowToFp8Pair(b, b.unpack(op.getA()), op.getTy(), op.getRelu());
}

static Value lowerPair(CvtPairOp op, Emitter &b) {
  Values halves = {op.getB(), op.getA()};
  if (op.getType().isInteger())
    return narrowToFp8Pair(b, halves, op.getTy(), op.getRelu());
  for (Value &a : halves)
    a = limit(
        b, convertFloat(b, a, getElementTypeOrSelf(op.getType()), op.getRnd()),
        op.getRelu(), op.getSatfinite());
  return b.pack(halves);
}

namespace mlir::ptx {
void addConvertLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerInt, lowerPack, lowerToInt, lowerFromInt, lowerFloat,
                   lowerTf32, lowerFp8, lowerPair);
}
} // namespace mlir::ptx
