//===- Integer.cpp - Integer arithmetic -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "warpwave/Dialect/PTX/IntegerOps.h"

using namespace mlir;
using namespace mlir::ptx;

/// PTX never traps, so the cases that LLVM leaves undefined divide by one.
static Value divide(IntOp op, Emitter &b) {
  Value x = op.getA(), y = op.getB();
  Type type = x.getType();
  bool isRemainder = op.getOp() == IntegerOperation::Rem;
  Value byZero = b.eq(y, 0), result;
  if (isSigned(op.getTy())) {
    Value lowest = b.constant(type, llvm::minIntN(getBitWidth(type)));
    Value overflows = b.bitAnd(b.eq(x, lowest), b.eq(y, -1));
    y = b.select(b.bitOr(byZero, overflows), 1, y);
    result = isRemainder ? b.make<LLVM::SRemOp>(type, {x, y})
                         : b.make<LLVM::SDivOp>(type, {x, y});
  } else {
    y = b.select(byZero, 1, y);
    result = isRemainder ? b.make<LLVM::URemOp>(type, {x, y})
                         : b.make<LLVM::UDivOp>(type, {x, y});
  }
  return b.select(byZero, -1, result);
}

static Value lowerInt(IntOp op, Emitter &b) {
  Value x = op.getA(), y = op.getB();
  bool sign = isSigned(op.getTy());
  auto relu = [&](Value v) { return op.getRelu() ? b.max(v, 0, sign) : v; };
  switch (op.getOp()) {
  case IntegerOperation::Add:
    return op.getSat() ? b.make<LLVM::SAddSat>(x.getType(), {x, y})
                       : b.add(x, y);
  case IntegerOperation::Sub:
    return op.getSat() ? b.make<LLVM::SSubSat>(x.getType(), {x, y})
                       : b.sub(x, y);
  case IntegerOperation::Min:
    return relu(b.min(x, y, sign));
  case IntegerOperation::Max:
    return relu(b.max(x, y, sign));
  default:
    return divide(op, b);
  }
}

static Value lowerSign(SignOp op, Emitter &b) {
  return op.getOp() == IntegerOperation::Abs ? b.abs(op.getA())
                                             : b.sub(0, op.getA());
}

static Value multiply(Emitter &b, ProductPart part, ScalarType type, Value x,
                      Value y) {
  if (part == ProductPart::Lo)
    return b.mul(x, y);
  unsigned width = getBitWidth(type);
  Value product = b.mul(b.resize(x, 2 * width, isSigned(type)),
                        b.resize(y, 2 * width, isSigned(type)));
  return part == ProductPart::Wide ? product
                                   : b.resize(b.lshr(product, width), width);
}

static Value accumulate(Emitter &b, Value product, Value addend,
                        bool saturates) {
  if (saturates)
    return b.make<LLVM::SAddSat>(product.getType(), {product, addend});
  return addend ? b.add(product, addend) : product;
}

static Value lowerMad(MadOp op, Emitter &b) {
  return accumulate(b,
                    multiply(b, op.getPart(), op.getTy(), op.getA(), op.getB()),
                    op.getC(), op.getSat());
}

static Value lowerMad24(Mad24Op op, Emitter &b) {
  bool sign = isSigned(op.getTy());
  Value x = b.shr(b.shl(op.getA(), 8), 8, sign),
        y = b.shr(b.shl(op.getB(), 8), 8, sign);
  Value product =
      op.getPart() == ProductPart::Lo
          ? b.mul(x, y)
          : b.resize(
                b.lshr(multiply(b, ProductPart::Wide, op.getTy(), x, y), 16),
                32);
  return accumulate(b, product, op.getC(), op.getSat());
}

static Value lowerSad(SadOp op, Emitter &b) {
  bool sign = isSigned(op.getTy());
  return b.add(b.sub(b.max(op.getA(), op.getB(), sign),
                     b.min(op.getA(), op.getB(), sign)),
               op.getC());
}

static Value tryNativeDot4(DotOp op, Emitter &b) {
  const warpwave::Target &target = b.getTarget();
  bool signA = isSigned(op.getAtype()), signB = isSigned(op.getBtype());
  auto dot = [&](StringRef name, Values arguments) {
    arguments.append({op.getC(), /*clamp=*/b.i1(false)});
    return b.intrinsic(name, b.getI32Type(), arguments);
  };
  if (!signA && !signB && target.hasUnsignedDot4())
    return dot("llvm.amdgcn.udot4", {op.getA(), op.getB()});
  if (target.hasMixedSignDot4())
    return dot("llvm.amdgcn.sudot4",
               {b.i1(signA), op.getA(), b.i1(signB), op.getB()});
  if (signA && signB && target.hasSignedDot4())
    return dot("llvm.amdgcn.sdot4", {op.getA(), op.getB()});
  b.remarkSlow("it takes four multiplications");
  return nullptr;
}

static Value lowerDot(DotOp op, Emitter &b) {
  if (!op.getPart())
    if (Value native = tryNativeDot4(op, b))
      return native;
  auto getPart = [&](Value word, unsigned width, unsigned index,
                     ScalarType type) {
    return b.resize(b.resize(b.lshr(word, width * index), width), 32,
                    isSigned(type));
  };
  unsigned count = op.getPart() ? 2 : 4,
           firstByte = op.getPart() == ProductPart::Hi ? 2 : 0;
  Value sum = op.getC();
  for (unsigned i : llvm::seq(count))
    sum = b.add(b.mul(getPart(op.getA(), 32 / count, i, op.getAtype()),
                      getPart(op.getB(), 8, firstByte + i, op.getBtype())),
                sum);
  return sum;
}

/// Computes x + y + carry or x - y - carry, and the carry or borrow that is
/// left, in the shape that LLVM selects add-with-carry instructions for.
template <typename OverflowOp>
static Values chain(Emitter &b, Value x, Value y, Value carry) {
  auto step = [&](Value left, Value right) -> Values {
    Value pair =
        b.make<OverflowOp>(LLVM::LLVMStructType::getLiteral(
                               b.getContext(), {x.getType(), b.getI1Type()}),
                           {left, right});
    return {LLVM::ExtractValueOp::create(b, pair, 0),
            LLVM::ExtractValueOp::create(b, pair, 1)};
  };
  Values first = step(x, y);
  if (!carry)
    return first;
  Values second = step(first[0], b.resize(carry, getBitWidth(x.getType())));
  return {second[0], b.bitOr(first[1], second[1])};
}

static Values lowerAddCarry(AddCarryOp op, Emitter &b) {
  return chain<LLVM::UAddWithOverflowOp>(b, op.getA(), op.getB(), op.getIn());
}

static Values lowerSubCarry(SubCarryOp op, Emitter &b) {
  Value borrow = op.getIn() ? b.bitNot(op.getIn()) : nullptr;
  Values results =
      chain<LLVM::USubWithOverflowOp>(b, op.getA(), op.getB(), borrow);
  return {results[0], b.bitNot(results[1])};
}

static Values lowerMadCarry(MadCarryOp op, Emitter &b) {
  Value product = multiply(b, op.getPart(), op.getTy(), op.getA(), op.getB());
  return chain<LLVM::UAddWithOverflowOp>(b, product, op.getC(), op.getIn());
}

namespace mlir::ptx {
void addIntegerLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerInt, lowerSign, lowerMad, lowerMad24, lowerSad,
                   lowerDot, lowerAddCarry, lowerSubCarry, lowerMadCarry);
}
} // namespace mlir::ptx
