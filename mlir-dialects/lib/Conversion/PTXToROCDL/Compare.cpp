//===- Compare.cpp - Comparison and selection -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Rounding.h"
#include "mlir/IR/TypeUtilities.h"
#include "warpwave/Dialect/PTX/CompareOps.h"

using namespace mlir;
using namespace mlir::ptx;

static Value compareFloats(Emitter &b, Comparison comparison, bool flushes,
                           Value x, Value y) {
  using enum LLVM::FCmpPredicate;
  // In the order of Comparison. Floats have no lo, ls, hi and hs.
  static constexpr LLVM::FCmpPredicate predicates[] = {
      oeq,    one, olt, ole, ogt, oge, _false, _false, _false,
      _false, ueq, une, ult, ule, ugt, uge,    ord,    uno};
  auto prepare = [&](Value a) {
    if (flushes)
      return flushSubnormal(b, a);
    bool wouldFlush = b.flushesF32Denormals() &&
                      (a.getType().isF32() || a.getType().isBF16());
    return wouldFlush ? convertFloat(b, a, b.getF64Type()) : a;
  };
  return LLVM::FCmpOp::create(b, predicates[llvm::to_underlying(comparison)],
                              prepare(x), prepare(y));
}

/// One predicate, or one for each half of a packed type.
template <typename Op> static Values compareOperands(Op op, Emitter &b) {
  if (!isFloat(op.getTy()))
    return {b.compare(op.getCmp(), op.getA(), op.getB(), isSigned(op.getTy()))};
  bool flushes = op.getFtz() && op.getTy() != ScalarType::F64;
  Values results;
  for (auto [x, y] : llvm::zip(b.unpack(op.getA()), b.unpack(op.getB())))
    results.push_back(compareFloats(b, op.getCmp(), flushes, x, y));
  return results;
}

static Values lowerSetp(SetpOp op, Emitter &b) {
  Values results = compareOperands(op, b);
  if (results.size() == 1)
    results.push_back(b.bitNot(results.front()));
  if (op.getOp())
    for (Value &result : results)
      result = b.logic(*op.getOp(), result, op.getC());
  return results;
}

static Value lowerSet(SetOp op, Emitter &b) {
  Values results = compareOperands(op, b);
  Type type = op.getD().getType(), element = getElementTypeOrSelf(type);
  for (Value &result : results) {
    if (op.getOp())
      result = b.logic(*op.getOp(), result, op.getC());
    result = isFloat(op.getDtype())
                 ? b.select(result, b.floatConstant(element, 1),
                            b.floatConstant(element, 0))
                 : b.resize(result, getBitWidth(type) / results.size(),
                            /*isSigned=*/true);
  }
  return b.bitcast(b.pack(results), type);
}

static Value lowerSelp(SelpOp op, Emitter &b) {
  return b.select(op.getC(), op.getA(), op.getB());
}

static Value lowerSlct(SlctOp op, Emitter &b) {
  Value c = op.getC();
  if (!isFloat(op.getCtype()))
    return b.select(b.slt(c, 0), op.getB(), op.getA());
  llvm::FPClassTest first = llvm::fcPositive | llvm::fcNegZero;
  if (op.getFtz())
    first |= llvm::fcNegSubnormal;
  return b.select(isInClass(b, c, first), op.getA(), op.getB());
}

static Value lowerTestp(TestpOp op, Emitter &b) {
  using namespace llvm;
  // In the order of FloatClass. PTX counts zeros as normal.
  static constexpr FPClassTest tests[] = {
      fcFinite, fcInf, fcFinite | fcInf, fcNan, fcNormal | fcZero, fcSubnormal};
  return isInClass(b, op.getA(), tests[to_underlying(op.getTest())]);
}

namespace mlir::ptx {
void addCompareLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerSetp, lowerSet, lowerSelp, lowerSlct, lowerTestp);
}
} // namespace mlir::ptx
