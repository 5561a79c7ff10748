//===- Rounding.cpp - Exactly rounded operations on floats ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Rounding.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::ptx;
using LLVM::FCmpPredicate;

const llvm::fltSemantics &ptx::getSemantics(Type type) {
  return cast<FloatType>(getElementTypeOrSelf(type)).getFloatSemantics();
}

Value ptx::getMagnitude(Emitter &b, Value a) {
  return LLVM::FAbsOp::create(b, a);
}

Value ptx::withSign(Emitter &b, Value magnitude, Value sign) {
  return LLVM::CopySignOp::create(b, magnitude, sign);
}

Value ptx::isInClass(Emitter &b, Value a, llvm::FPClassTest test) {
  Type type = b.getI1Type();
  if (auto vector = dyn_cast<VectorType>(a.getType()))
    type = vector.clone(type);
  return LLVM::IsFPClass::create(b, type, a, test);
}

static Value isLess(Emitter &b, Value x, Value y) {
  return LLVM::FCmpOp::create(b, FCmpPredicate::olt, x, y);
}

Value ptx::isBelow(Emitter &b, Value a, double limit) {
  return isLess(b, a, b.floatConstant(a.getType(), limit));
}

Value ptx::isAbove(Emitter &b, Value a, double limit) {
  return isLess(b, b.floatConstant(a.getType(), limit), a);
}

Value ptx::mapElements(Emitter &b, ValueRange operands,
                       function_ref<Value(ValueRange)> apply) {
  auto type = dyn_cast<VectorType>(operands.front().getType());
  if (!type)
    return apply(operands);
  Values results;
  for (unsigned index : llvm::seq(type.getNumElements()))
    results.push_back(apply(llvm::map_to_vector(
        operands, [&](Value operand) { return b.extract(operand, index); })));
  return b.pack(results);
}

/// Whether the hardware would lose the subnormals of `type`, or those of the
/// f32 that stands in for it.
static bool isAtRisk(Emitter &b, Type type) {
  return (type.isF32() || type.isBF16()) && b.flushesF32Denormals();
}

//===----------------------------------------------------------------------===//
// Directed rounding
//===----------------------------------------------------------------------===//

/// Runs one AMD instruction with subnormals on and in a rounding mode. All is
/// one asm statement, as LLVM moves and merges arithmetic across mode switches.
static Value runInMode(Emitter &b, const Twine &mnemonic, Type type,
                       ValueRange operands, Rounding rounding) {
  // The MODE register has two bits for f32 and two for the other types.
  unsigned round = 0b0101 * (rounding == Rounding::Rp   ? 1
                             : rounding == Rounding::Rm ? 2
                             : rounding == Rounding::Rz ? 3
                                                        : 0);
  unsigned keepAll = 0b1111, usual = b.flushesF32Denormals() ? 0b1100 : keepAll;
  auto setMode = [&](unsigned roundBits, unsigned denormalBits) {
    // LLVM does not pad hazards inside or next to asm.
    if (!b.getTarget().hasModeInstructions())
      return llvm::formatv("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 8), {0}\n"
                           "s_nop 1\n",
                           denormalBits << 4 | roundBits)
          .str();
    std::string text;
    if (round)
      text += llvm::formatv("s_round_mode {0}\n", roundBits);
    if (usual != keepAll)
      text += llvm::formatv("s_denorm_mode {0}\n", denormalBits);
    return text;
  };

  std::string text = setMode(round, keepAll), constraints = "=v";
  if (b.getTarget().hasTranscendentalUseHazard())
    text += "s_waitcnt_depctr 0xfff\n";
  text += (mnemonic + " $0").str();
  for (unsigned number : llvm::seq_inclusive<unsigned>(1, operands.size())) {
    text += llvm::formatv(", ${0}", number);
    constraints += ",v";
  }
  text += "\n" + setMode(0, usual);
  return LLVM::InlineAsmOp::create(
             b, type, operands, StringRef(text).rtrim(), constraints,
             /*has_side_effects=*/false, /*is_align_stack=*/false,
             LLVM::TailCallKind::None, LLVM::AsmDialectAttr(), ArrayAttr())
      .getRes();
}

/// Moves `near`, which is one of the exact result's two neighbours, to the one
/// that a directed `rounding` picks. The conditions compare magnitudes.
static Value redirect(Emitter &b, Value near, Value isTooSmall,
                      Value isTooLarge, Rounding rounding) {
  Value bits = b.toBits(near), isNegative = b.slt(bits, 0);
  Value isAway = rounding == Rounding::Rz   ? b.i1(false)
                 : rounding == Rounding::Rm ? isNegative
                                            : b.bitNot(isNegative);
  unsigned width = getBitWidth(near.getType());
  Value step = b.select(isAway, b.resize(isTooSmall, width),
                        b.resize(isTooLarge, width, /*isSigned=*/true));
  return b.bitcast(b.add(bits, step), near.getType());
}

/// Redirects `near` by the sign of the exact `target - x * y`.
static Value redirectByResidual(Emitter &b, Value near, Value x, Value y,
                                Value target, Rounding rounding) {
  Value residual =
      LLVM::FMAOp::create(b, LLVM::FNegOp::create(b, x), y, target);
  return redirect(b, near, isAbove(b, residual, 0), isBelow(b, residual, 0),
                  rounding);
}

/// Rounds to odd, after which a rounding to fewer bits is as good as the first.
static Value makeSticky(Emitter &b, Value truncated, Value isInexact) {
  return b.bitcast(b.bitOr(b.toBits(truncated), b.resize(isInexact, 32)),
                   b.getF32Type());
}

//===----------------------------------------------------------------------===//
// Conversions
//===----------------------------------------------------------------------===//

static Value widenToF32(Emitter &b, Value a) {
  if (a.getType().isBF16())
    return b.bitcast(b.shl(b.resize(b.toBits(a), 32), 16), b.getF32Type());
  return a.getType().isF16() ? b.make<LLVM::FPExtOp>(b.getF32Type(), a) : a;
}

static Value widenToF64(Emitter &b, Value a) {
  if (!isAtRisk(b, a.getType()))
    return b.make<LLVM::FPExtOp>(b.getF64Type(), widenToF32(b, a));
  return runInMode(b, "v_cvt_f64_f32", b.getF64Type(), widenToF32(b, a),
                   Rounding::Rn);
}

static Value narrowToF32(Emitter &b, Value a, Rounding rounding) {
  if (rounding == Rounding::Rn && !b.flushesF32Denormals())
    return b.make<LLVM::FPTruncOp>(b.getF32Type(), a);
  return runInMode(b, "v_cvt_f32_f64", b.getF32Type(), a, rounding);
}

static Value truncateToBF16(Emitter &b, Value a) {
  return b.bitcast(b.resize(b.lshr(b.toBits(a), 16), 16), b.getBF16Type());
}

static Value narrowTo16Bits(Emitter &b, Value a, Type type, Rounding rounding) {
  if (rounding == Rounding::Rz && type.isF16())
    return b.extract(
        b.intrinsic("llvm.amdgcn.cvt.pkrtz", VectorType::get(2, type), {a, a}),
        0);
  // A NaN's payload might lie wholly in the bits that go.
  if (rounding == Rounding::Rz)
    return b.select(isInClass(b, a, llvm::fcNan), b.floatConstant(type, NAN),
                    truncateToBF16(b, a));

  Value near = b.make<LLVM::FPTruncOp>(type, a);
  if (rounding == Rounding::Rn)
    return near;
  // As integers, magnitudes compare alike whether or not the function flushes.
  Value exact = b.toBits(getMagnitude(b, a));
  Value rounded = b.toBits(getMagnitude(b, widenToF32(b, near)));
  return b.select(isInClass(b, a, llvm::fcNan), near,
                  redirect(b, near, b.ult(rounded, exact),
                           b.ult(exact, rounded), rounding));
}

Value ptx::convertFloat(Emitter &b, Value a, Type type, Rounding rounding) {
  if (a.getType() == type)
    return a;
  if (type.isF64())
    return widenToF64(b, a);
  if (!a.getType().isF64()) {
    a = widenToF32(b, a);
    return type.isF32() ? a : narrowTo16Bits(b, a, type, rounding);
  }
  if (type.isF32())
    return narrowToF32(b, a, rounding);
  Value truncated = narrowToF32(b, a, Rounding::Rz);
  Value isInexact =
      LLVM::FCmpOp::create(b, FCmpPredicate::one, widenToF64(b, truncated), a);
  return narrowTo16Bits(b, makeSticky(b, truncated, isInexact), type, rounding);
}

/// Converts an integer towards zero, and tells whether that lost anything.
static std::pair<Value, Value> truncateInteger(Emitter &b, Value a,
                                               bool isSigned, Type type) {
  Value magnitude = isSigned ? b.abs(a) : a;
  Value used = b.lshr(-1, b.leadingZeros(b.bitOr(magnitude, 1)));
  Value lost = b.bitAnd(
      magnitude, b.lshr(used, APFloat::semanticsPrecision(getSemantics(type))));
  Value result = b.make<LLVM::UIToFPOp>(type, b.bitXor(magnitude, lost));
  if (isSigned)
    result = b.select(b.slt(a, 0), b.make<LLVM::FNegOp>(type, result), result);
  return {result, b.ne(lost, 0)};
}

Value ptx::convertInteger(Emitter &b, Value a, bool isSigned, Type type,
                          Rounding rounding) {
  Type wide = type.isF64() ? type : b.getF32Type();
  bool fits = getBitWidth(a.getType()) <=
              APFloat::semanticsPrecision(getSemantics(wide));
  // An integer that f32 has to round is too large for f16 anyway.
  if (fits || type.isF16() || (type == wide && rounding == Rounding::Rn))
    return convertFloat(b,
                        isSigned ? b.make<LLVM::SIToFPOp>(wide, a)
                                 : b.make<LLVM::UIToFPOp>(wide, a),
                        type, rounding);
  auto [truncated, isInexact] = truncateInteger(b, a, isSigned, wide);
  if (type == wide)
    return redirect(b, truncated, isInexact, b.i1(false), rounding);
  return convertFloat(b, makeSticky(b, truncated, isInexact), type, rounding);
}

//===----------------------------------------------------------------------===//
// Modifiers
//===----------------------------------------------------------------------===//

static Value zeroIf(Emitter &b, Value condition, Value a) {
  return b.select(condition, withSign(b, b.floatConstant(a.getType(), 0), a),
                  a);
}

Value ptx::flushSubnormal(Emitter &b, Value a) {
  if (a.getType().isF32() && b.flushesF32Denormals())
    return b.intrinsic("llvm.canonicalize", a.getType(), a);
  return zeroIf(b, isInClass(b, a, llvm::fcSubnormal), a);
}

Value ptx::flushTiny(Emitter &b, Value result, Value doubled) {
  int lowest = APFloat::semanticsMinExponent(getSemantics(result.getType()));
  Value isTiny = isBelow(b, getMagnitude(b, doubled), std::ldexp(2, lowest));
  return zeroIf(b, b.bitOr(isTiny, isInClass(b, result, llvm::fcSubnormal)),
                result);
}

Value ptx::saturate(Emitter &b, Value a, bool isFlushed) {
  return computeExact(b, a, isFlushed, [&](ValueRange x) {
    Type type = x[0].getType();
    Value raised =
        b.intrinsic("llvm.maximumnum", type, {x[0], b.floatConstant(type, 0)});
    return b.intrinsic("llvm.minimumnum", type,
                       {raised, b.floatConstant(type, 1)});
  });
}

Value ptx::rectify(Emitter &b, Value a) {
  Value zero = b.floatConstant(a.getType(), 0);
  // A comparison is cheaper, but may take a subnormal for zero.
  Value isNegative = isAtRisk(b, getElementTypeOrSelf(a))
                         ? isInClass(b, a, llvm::fcNegative)
                         : LLVM::FCmpOp::create(b, FCmpPredicate::ole, a, zero);
  return b.select(isNegative, zero, a);
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

static Values convertAll(Emitter &b, ValueRange operands, Type type) {
  return llvm::map_to_vector<4>(
      operands, [&](Value operand) { return convertFloat(b, operand, type); });
}

Value ptx::computeExact(Emitter &b, ValueRange operands, bool isFlushed,
                        function_ref<Value(ValueRange)> apply) {
  Type type = operands.front().getType();
  if (getElementTypeOrSelf(type).isBF16())
    return mapElements(b, operands, [&](ValueRange x) {
      return truncateToBF16(b, computeExact(b, convertAll(b, x, b.getF32Type()),
                                            isFlushed, apply));
    });
  if (isFlushed || !isAtRisk(b, type))
    return apply(operands);
  return convertFloat(b, apply(convertAll(b, operands, b.getF64Type())), type);
}

Value ptx::computePlain(Emitter &b, Arithmetic op, ValueRange x,
                        LLVM::FastmathFlags flags) {
  switch (op) {
  case Arithmetic::Add:
    return LLVM::FAddOp::create(b, x[0], x[1], flags);
  case Arithmetic::Sub:
    return LLVM::FSubOp::create(b, x[0], x[1], flags);
  case Arithmetic::Mul:
    return LLVM::FMulOp::create(b, x[0], x[1], flags);
  case Arithmetic::Fma:
    return LLVM::FMAOp::create(b, x[0], x[1], x[2]);
  case Arithmetic::Div:
    return LLVM::FDivOp::create(b, x[0], x[1]);
  case Arithmetic::Sqrt:
    return LLVM::SqrtOp::create(b, x[0]);
  case Arithmetic::Rcp:
    break;
  }
  llvm_unreachable("a reciprocal is lowered as a division");
}

/// f32 has over twice the bits, so only an fma can suffer from a second
/// rounding.
static Value computeBF16(Emitter &b, Arithmetic op, ValueRange operands) {
  Values x = convertAll(b, operands, b.getF32Type());
  if (op != Arithmetic::Fma)
    return convertFloat(b, computeRounded(b, op, x), b.getBF16Type());
  Value below = computeRounded(b, op, x, Rounding::Rm);
  Value above = computeRounded(b, op, x, Rounding::Rp);
  Value odd = b.select(b.resize(b.toBits(below), 1), below, above);
  return convertFloat(b, odd, b.getBF16Type());
}

static Value scale(Emitter &b, Value a, Value exponent) {
  return b.intrinsic("llvm.ldexp", a.getType(), {a, exponent});
}

// Both residuals are taken at a scale where they cannot underflow.

static Value divideF64(Emitter &b, Value x, Value y, Rounding rounding) {
  auto getMantissa = [&](Value a) {
    return b.intrinsic("llvm.amdgcn.frexp.mant", a.getType(),
                       getMagnitude(b, a));
  };
  auto getExponent = [&](Value a) {
    return b.intrinsic("llvm.amdgcn.frexp.exp", b.getI32Type(), a);
  };
  Value near = LLVM::FDivOp::create(b, x, y);
  Value scaled =
      scale(b, getMagnitude(b, near), b.sub(getExponent(y), getExponent(x)));
  return redirectByResidual(b, near, scaled, getMantissa(y), getMantissa(x),
                            rounding);
}

static Value takeRootF64(Emitter &b, Value a, Rounding rounding) {
  Value near = LLVM::SqrtOp::create(b, a);
  Value exponent = b.select(isBelow(b, a, 1), 256, 0);
  Value scaled = scale(b, near, exponent);
  return redirectByResidual(b, near, scaled, scaled,
                            scale(b, a, b.shl(exponent, 1)), rounding);
}

Value ptx::computeRounded(Emitter &b, Arithmetic op, ValueRange operands,
                          Rounding rounding) {
  Type type = operands.front().getType();
  if (getElementTypeOrSelf(type).isBF16())
    return mapElements(b, operands,
                       [&](ValueRange x) { return computeBF16(b, op, x); });
  if (rounding == Rounding::Rn && !isAtRisk(b, type))
    return computePlain(b, op, operands);

  // There is no v_sub_f64.
  if (op == Arithmetic::Sub)
    return computeRounded(b, Arithmetic::Add,
                          {operands[0], LLVM::FNegOp::create(b, operands[1])},
                          rounding);
  if (op != Arithmetic::Div && op != Arithmetic::Sqrt)
    return runInMode(
        b, "v_" + stringifyArithmetic(op) + (type.isF32() ? "_f32" : "_f64"),
        type, operands, rounding);

  // An inexact quotient or root of floats is too far from the next float for
  // the rounding to f64 to matter.
  if (type.isF32())
    return narrowToF32(
        b, computePlain(b, op, convertAll(b, operands, b.getF64Type())),
        rounding);
  return op == Arithmetic::Div
             ? divideF64(b, operands[0], operands[1], rounding)
             : takeRootF64(b, operands[0], rounding);
}
