//===- Float.cpp - Floating-point arithmetic ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Rounding.h"

using namespace mlir;
using namespace mlir::ptx;

static Values flushAll(Emitter &b, ValueRange operands, bool ftz) {
  return llvm::map_to_vector<4>(
      operands, [&](Value a) { return ftz ? flushSubnormal(b, a) : a; });
}

//===----------------------------------------------------------------------===//
// Exact operations
//===----------------------------------------------------------------------===//

static Value computeFlushed(Emitter &b, Arithmetic op, ValueRange operands,
                            Rounding rounding) {
  Values x = flushAll(b, operands, /*ftz=*/true);
  Value result = computeRounded(b, op, x, rounding);
  // A tiny sum is exact, and no root is tiny.
  if (op == Arithmetic::Add || op == Arithmetic::Sub || op == Arithmetic::Sqrt)
    return flushSubnormal(b, result);
  x[0] = LLVM::FAddOp::create(b, x[0], x[0]);
  if (op == Arithmetic::Fma)
    x[2] = LLVM::FAddOp::create(b, x[2], x[2]);
  return flushTiny(b, result, computeRounded(b, op, x, rounding));
}

static Value compute(Emitter &b, Arithmetic op, ValueRange operands,
                     std::optional<Rounding> given, bool ftz) {
  Type type = getElementTypeOrSelf(operands.front());
  Rounding rounding = given.value_or(Rounding::Rn);
  bool hardwareFlushes = type.isF32() && b.flushesF32Denormals();
  if (rounding == Rounding::Rn && ftz == hardwareFlushes && !type.isBF16()) {
    Value result = computePlain(b, op, operands,
                                given ? LLVM::FastmathFlags::none
                                      : LLVM::FastmathFlags::contract);
    // This costs nothing unless LLVM has folded the operation away.
    return ftz ? flushSubnormal(b, result) : result;
  }

  bool isDivision = op == Arithmetic::Div || op == Arithmetic::Sqrt;
  if (isDivision && type.isF32() && (rounding != Rounding::Rn || !ftz))
    b.remarkSlow("it is computed in double precision");
  return ftz ? computeFlushed(b, op, operands, rounding)
             : computeRounded(b, op, operands, rounding);
}

static Value lowerArith(FArithOp op, Emitter &b) {
  Value result =
      compute(b, op.getOp(), op.getOperands(), op.getRnd(), op.getFtz());
  return op.getSat() ? saturate(b, result, op.getFtz()) : result;
}

static Value lowerFma(FmaOp op, Emitter &b) {
  Value result =
      compute(b, Arithmetic::Fma, op.getOperands(), op.getRnd(), op.getFtz());
  if (op.getSat())
    return saturate(b, result, op.getFtz());
  return op.getRelu() ? rectify(b, result) : result;
}

static Value lowerUnary(FUnaryOp op, Emitter &b) {
  Value a = op.getA();
  bool ftz = op.getFtz() && a.getType().isF32();
  if (op.getOp() == Arithmetic::Sqrt)
    return compute(b, Arithmetic::Sqrt, a, op.getRnd(), ftz);
  return compute(b, Arithmetic::Div, {b.floatConstant(a.getType(), 1), a},
                 op.getRnd(), ftz);
}

static Value lowerSign(FSignOp op, Emitter &b) {
  Value a = op.getFtz() ? flushSubnormal(b, op.getA()) : op.getA();
  if (op.getOp() == SignChange::Abs)
    return getMagnitude(b, a);
  return LLVM::FNegOp::create(b, a);
}

static Value lowerCopySign(CopySignOp op, Emitter &b) {
  return withSign(b, op.getB(), op.getA());
}

static Value lowerMinMax(FMinMaxOp op, Emitter &b) {
  std::string name =
      op.getOp() == FloatExtremum::Min ? "llvm.minimum" : "llvm.maximum";
  if (!op.getNaN())
    name += "num";
  Values operands = flushAll(b, op.getOperands(), op.getFtz());
  if (op.getXorsign())
    for (Value &operand : operands)
      operand = getMagnitude(b, operand);
  Value result = computeExact(b, operands, op.getFtz(), [&](ValueRange x) {
    return b.intrinsic(name, x[0].getType(), x);
  });
  if (!op.getXorsign())
    return result;
  Value signs = b.bitXor(b.toBits(op.getA()), b.toBits(op.getB()));
  return withSign(b, result, b.bitcast(signs, result.getType()));
}

//===----------------------------------------------------------------------===//
// Approximations
//
// AMD's instructions always flush, as PTX's do with .ftz. Without it, operands
// and results are scaled into the normal range.
//===----------------------------------------------------------------------===//

static constexpr double smallestNormal = 0x1p-126;

static Value callHardware(Emitter &b, StringRef function, Value a) {
  return b.intrinsic(("llvm.amdgcn." + function).str(), a.getType(), a);
}

static Value choose(Emitter &b, Value condition, double ifTrue,
                    double ifFalse) {
  return b.select(condition, b.floatConstant(b.getF32Type(), ifTrue),
                  b.floatConstant(b.getF32Type(), ifFalse));
}

static Value multiply(Emitter &b, Value x, Value y) {
  return computeRounded(b, Arithmetic::Mul, {x, y});
}

static Value isSubnormal(Emitter &b, Value a) {
  return isBelow(b, getMagnitude(b, a), smallestNormal);
}

/// A factor that makes both `a` and its reciprocal normal.
static Value getDivisorScale(Emitter &b, Value a) {
  Value isHuge = isAbove(b, getMagnitude(b, a), 1 / smallestNormal);
  return b.select(isSubnormal(b, a), b.floatConstant(a.getType(), 0x1p32),
                  choose(b, isHuge, 0x1p-32, 1));
}

static Value approximateRcp(Emitter &b, Value a, bool ftz) {
  if (ftz)
    return callHardware(b, "rcp", a);
  Value scale = getDivisorScale(b, a);
  return multiply(b, callHardware(b, "rcp", multiply(b, a, scale)), scale);
}

/// `correction` undoes what a factor of 2^32 does to `function`.
static Value approximateRoot(Emitter &b, StringRef function, Value a, bool ftz,
                             double correction) {
  if (ftz)
    return callHardware(b, function, a);
  Value isSmall = isSubnormal(b, a);
  Value root =
      callHardware(b, function, multiply(b, a, choose(b, isSmall, 0x1p32, 1)));
  return LLVM::FMulOp::create(b, root, choose(b, isSmall, correction, 1));
}

static Value approximateLg2(Emitter &b, Value a, bool ftz) {
  if (ftz)
    return callHardware(b, "log", a);
  Value isSmall = isSubnormal(b, a);
  Value log =
      callHardware(b, "log", multiply(b, a, choose(b, isSmall, 0x1p32, 1)));
  return LLVM::FSubOp::create(b, log, choose(b, isSmall, 32, 0));
}

static Value approximateEx2(Emitter &b, Value a, bool ftz) {
  if (ftz)
    return callHardware(b, "exp2", a);
  Value isSmall = isBelow(b, a, -126);
  Value raised = LLVM::FAddOp::create(b, a, choose(b, isSmall, 64, 0));
  return multiply(b, callHardware(b, "exp2", raised),
                  choose(b, isSmall, 0x1p-64, 1));
}

static Value times(Emitter &b, Value a, double factor) {
  return LLVM::FMulOp::create(b, a, b.floatConstant(a.getType(), factor));
}

/// The hardware measures angles in turns.
static Value approximateWave(Emitter &b, StringRef function, Value a,
                             bool ftz) {
  Value turns = times(b, a, llvm::numbers::inv_pi / 2);
  return callHardware(b, function, ftz ? flushSubnormal(b, turns) : turns);
}

/// 1 - 2 / (e^2a + 1), but `a` itself where that would cancel.
static Value approximateTanh(Emitter &b, Value a) {
  Value one = b.floatConstant(a.getType(), 1);
  Value power = callHardware(b, "exp2", times(b, a, 2 * llvm::numbers::log2e));
  Value inverse = callHardware(b, "rcp", LLVM::FAddOp::create(b, power, one));
  return b.select(
      isBelow(b, getMagnitude(b, a), 0x1p-6), a,
      LLVM::FMAOp::create(b, inverse, b.floatConstant(a.getType(), -2), one)
          .getResult());
}

static Value approximateF32(Emitter &b, Approximation function, Value a,
                            bool ftz) {
  switch (function) {
  case Approximation::Rcp:
    return approximateRcp(b, a, ftz);
  case Approximation::Sqrt:
    return approximateRoot(b, "sqrt", a, ftz, 0x1p-16);
  case Approximation::Rsqrt:
    return approximateRoot(b, "rsq", a, ftz, 0x1p16);
  case Approximation::Sin:
    return approximateWave(b, "sin", a, ftz);
  case Approximation::Cos:
    return approximateWave(b, "cos", a, /*ftz=*/false);
  case Approximation::Lg2:
    return approximateLg2(b, a, ftz);
  case Approximation::Ex2:
    return approximateEx2(b, a, ftz);
  case Approximation::Tanh:
    return approximateTanh(b, a);
  }
  llvm_unreachable("unknown approximation");
}

static Value approximateF64(Emitter &b, Approximation function, Value a,
                            bool ftz) {
  if (!ftz)
    return b.call("__ocml_rsqrt_f64", a.getType(), a);
  auto getHighWord = [&](Value x) {
    Value high = b.bitAnd(b.toBits(x), -(int64_t(1) << 32));
    return flushSubnormal(b, b.bitcast(high, x.getType()));
  };
  return getHighWord(callHardware(
      b, function == Approximation::Rcp ? "rcp" : "rsq", getHighWord(a)));
}

static Value lowerApprox(ApproxOp op, Emitter &b) {
  if (op.getTy() == ScalarType::F64)
    return approximateF64(b, op.getOp(), op.getA(), op.getFtz());
  return mapElements(b, op.getA(), [&](ValueRange x) {
    Type type = x[0].getType();
    // What is subnormal in f32 is zero in f16.
    Value result =
        approximateF32(b, op.getOp(), convertFloat(b, x[0], b.getF32Type()),
                       op.getFtz() || type.isF16());
    return convertFloat(b, result, type);
  });
}

static Value lowerApproxDiv(ApproxDivOp op, Emitter &b) {
  bool ftz = op.getFtz();
  auto product = [&](Value x, Value y) {
    return ftz ? LLVM::FMulOp::create(b, x, y) : multiply(b, x, y);
  };
  Value x = op.getA(), y = op.getB();
  if (ftz && !b.flushesF32Denormals())
    x = flushSubnormal(b, x);

  Value scale;
  if (op.getRange() == DivisorRange::Full)
    scale = ftz ? choose(b, isAbove(b, getMagnitude(b, y), 1 / smallestNormal),
                         0x1p-2, 1)
                : getDivisorScale(b, y);
  else if (!ftz)
    scale = choose(b, isSubnormal(b, y), 0x1p32, 1);
  if (scale) {
    x = product(x, scale);
    y = product(y, scale);
  }
  Value quotient = product(x, callHardware(b, "rcp", y));
  return ftz ? flushSubnormal(b, quotient) : quotient;
}

namespace mlir::ptx {
void addFloatLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerArith, lowerFma, lowerUnary, lowerSign, lowerCopySign,
                   lowerMinMax, lowerApprox, lowerApproxDiv);
}
} // namespace mlir::ptx
