//===- Video.cpp - Video instructions -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// NVIDIA's GPUs emulate the scalar ones too, and their results differ from the
// manual's when a value overflows. The recorded results decide here.
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "warpwave/Dialect/PTX/VideoOps.h"

using namespace mlir;
using namespace mlir::ptx;

namespace {
/// The byte, half or word that a selector names.
struct Part {
  explicit Part(std::optional<StringRef> selector)
      : width(!selector                  ? 32
              : selector->front() == 'b' ? 8
                                         : 16),
        position(selector ? width * (selector->back() - '0') : 0) {}

  unsigned width, position;
};
} // namespace

static Value extend(Emitter &b, Value value, unsigned width, bool sign) {
  return b.resize(b.resize(value, width), 64, sign);
}

static Value extractPart(Emitter &b, Value word, Part part, ScalarType type) {
  return extend(b, b.lshr(word, part.position), part.width, isSigned(type));
}

static Value saturate(Emitter &b, Value value, unsigned width, bool sign) {
  value = b.max(value, sign ? llvm::minIntN(width) : 0, /*isSigned=*/true);
  return b.min(value, llvm::maxUIntN(width - sign), /*isSigned=*/true);
}

/// `x` and `y` have room to spare, so that they can be taken as signed.
static Value compute(Emitter &b, VideoOperation operation,
                     std::optional<Comparison> comparison, Value x, Value y) {
  switch (operation) {
  case VideoOperation::Vadd:
    return b.add(x, y);
  case VideoOperation::Vsub:
    return b.sub(x, y);
  case VideoOperation::Vabsdiff:
    return b.abs(b.sub(x, y));
  case VideoOperation::Vmin:
    return b.min(x, y, /*isSigned=*/true);
  case VideoOperation::Vmax:
    return b.max(x, y, /*isSigned=*/true);
  case VideoOperation::Vset:
    return b.select(b.compare(*comparison, x, y, /*isSigned=*/true),
                    b.constant(x.getType(), 1), 0);
  case VideoOperation::Vshl:
    return b.shl(x, y);
  case VideoOperation::Vshr:
    return b.ashr(x, y);
  }
  llvm_unreachable("unknown video operation");
}

static Value saturateScalar(VideoOp op, Emitter &b, Value value, bool sign) {
  unsigned width = Part(op.getDsel()).width;
  if (op.getMode())
    return extend(b, saturate(b, extend(b, value, 34, /*sign=*/true), 32, sign),
                  32, /*sign=*/true);
  if (width < 32)
    return b.min(value, llvm::maxUIntN(width - sign), /*isSigned=*/false);
  return sign ? saturate(b, value, 32, sign)
              : b.max(value, 0, /*isSigned=*/true);
}

static Value lowerVideo(VideoOp op, Emitter &b) {
  bool sign = isSigned(op.getDtype().value_or(op.getAtype()));
  Value x = extractPart(b, op.getA(), Part(op.getAsel()), op.getAtype());
  Value y = extractPart(b, op.getB(), Part(op.getBsel()), op.getBtype());
  if (op.getMode())
    y = op.getMode() == Overshift::Wrap ? b.bitAnd(y, 31)
                                        : b.min(y, 32, /*isSigned=*/false);
  Value result = compute(b, op.getOp(), op.getCmp(), x, y);
  if (op.getSat())
    result = saturateScalar(op, b, result, sign);
  if (op.getOp() == VideoOperation::Vadd || op.getOp() == VideoOperation::Vsub)
    result = extend(b, result, 32, /*sign=*/true);

  if (std::optional<SecondOperation> second = op.getSecond()) {
    Value c = b.resize(op.getC(), 64, sign);
    result = second == SecondOperation::Add   ? b.add(result, c)
             : second == SecondOperation::Min ? b.min(result, c, sign)
                                              : b.max(result, c, sign);
  }
  result = b.resize(result, 32);
  if (!op.getDsel())
    return result;
  // The upper half is merged from where it is.
  Part part(op.getDsel());
  return b.blend(llvm::maxUIntN(part.width) << part.position,
                 part.width == 8 ? b.shl(result, part.position) : result,
                 op.getC());
}

static Value lowerVmad(VmadOp op, Emitter &b) {
  auto getFactor = [&](Value word, Part part, ScalarType type) {
    return extend(b, extractPart(b, word, part, type), 32, /*sign=*/true);
  };
  bool negatesProduct = op.getNegA() != op.getNegB();
  bool sign = isSigned(op.getAtype()) || isSigned(op.getBtype()) ||
              negatesProduct || op.getNegC();
  Value product =
      b.mul(getFactor(op.getA(), Part(op.getAsel()), op.getAtype()),
            getFactor(op.getB(), Part(op.getBsel()), op.getBtype()));
  Value c = b.resize(op.getC(), 64, /*isSigned=*/true);
  Value sum = negatesProduct ? b.sub(c, product)
              : op.getNegC() ? b.sub(product, c)
                             : b.add(b.add(product, c), op.getPo());
  if (op.getScale())
    sum = b.shr(sum, op.getScale() == VideoScale::Shr7 ? 7 : 15, sign);
  return b.resize(op.getSat() ? saturate(b, sum, 32, sign) : sum, 32);
}

/// A 1 in each byte for which `comparison` holds. v_lerp halves sums of bytes,
/// which leaves their carries in the top bits.
static Value compareBytes(Emitter &b, Comparison comparison, Value x, Value y,
                          bool sign) {
  using enum Comparison;
  constexpr int64_t ones = 0x01010101;
  if (comparison == Eq || comparison == Ne) {
    x = b.bitXor(x, y);
    y = b.i32(0);
  } else if (sign) {
    x = b.bitXor(x, ones << 7);
    y = b.bitXor(y, ones << 7);
  }
  if (comparison == Lt || comparison == Le || comparison == Eq)
    std::swap(x, y);
  bool orEqual = comparison == Le || comparison == Ge || comparison == Eq;
  Value halved = b.intrinsic("llvm.amdgcn.lerp", b.getI32Type(),
                             {x, b.bitNot(y), b.i32(orEqual ? ones : 0)});
  return b.bitAnd(b.lshr(halved, 7), ones);
}

static Value tryNativeSimd(SimdOp op, Emitter &b) {
  bool sign = isSigned(op.getAtype());
  if (op.getMask() || op.getAsel() || op.getBsel() || op.getSat() ||
      sign != isSigned(op.getBtype()))
    return nullptr;
  if (op.getOp() == SimdOperation::Vset4 && !op.getAdd())
    return compareBytes(b, *op.getCmp(), op.getA(), op.getB(), sign);
  if (sign)
    return nullptr;
  auto call = [&](StringRef name, Value third) {
    return b.intrinsic(name, b.getI32Type(), {op.getA(), op.getB(), third});
  };
  if (op.getOp() == SimdOperation::Vabsdiff4 && op.getAdd())
    return call("llvm.amdgcn.sad.u8", op.getC());
  if (op.getOp() == SimdOperation::Vabsdiff2 && op.getAdd())
    return call("llvm.amdgcn.sad.u16", op.getC());
  if (op.getOp() == SimdOperation::Vavrg4 && !op.getAdd())
    return call("llvm.amdgcn.lerp", b.i32(0x01010101));
  return nullptr;
}

static constexpr unsigned pairOperations =
    llvm::to_underlying(SimdOperation::Vadd4);

/// The parts of `word` at twice their width: both halves, or the bytes in even
/// or in odd places, which packed 16-bit instructions can then work on.
static Value widenParts(Emitter &b, Value word, unsigned width, bool odd,
                        ScalarType type) {
  Value halves = b.bitcast(word, VectorType::get(2, b.getI16Type()));
  if (width == 16)
    return b.resize(halves, 32, isSigned(type));
  return b.shr(odd ? halves : b.shl(halves, 8), 8, isSigned(type));
}

static Value computeParts(SimdOp op, Emitter &b, Value x, Value y,
                          unsigned width) {
  // LLVM would narrow this to bytes, and then take them one by one.
  bool adds = op.getOp() == SimdOperation::Vadd4;
  if (op.getSat() && (adds || op.getOp() == SimdOperation::Vsub4) &&
      llvm::all_of(std::array{*op.getDtype(), op.getAtype(), op.getBtype()},
                   [](ScalarType type) { return isSigned(type); }))
    return b.ashr(b.intrinsic(adds ? "llvm.sadd.sat" : "llvm.ssub.sat",
                              x.getType(), {b.shl(x, 8), b.shl(y, 8)}),
                  8);

  Value result;
  if (op.getOp() == SimdOperation::Vavrg2 ||
      op.getOp() == SimdOperation::Vavrg4) {
    Value sum = b.add(x, y);
    result = b.ashr(b.select(b.slt(sum, 0), sum, b.add(sum, 1)), 1);
  } else {
    auto operation =
        VideoOperation(llvm::to_underlying(op.getOp()) % pairOperations);
    result = compute(b, operation, op.getCmp(), x, y);
  }
  return op.getSat() ? saturate(b, result, width, isSigned(*op.getDtype()))
                     : result;
}

static Value lowerSimd(SimdOp op, Emitter &b) {
  if (Value native = tryNativeSimd(op, b))
    return native;
  unsigned count = llvm::to_underlying(op.getOp()) < pairOperations ? 2 : 4;
  unsigned width = 32 / count;
  for (std::optional<StringRef> selector :
       {op.getMask(), op.getAsel(), op.getBsel()}) {
    if (selector && selector->front() != (count == 2 ? 'h' : 'b')) {
      b.unsupported("'." + *selector + "' selects parts of another size");
      return nullptr;
    }
  }

  Type parts = VectorType::get(count, b.getIntegerType(width));
  auto gather = [&](std::optional<StringRef> selector, unsigned first) {
    SmallVector<int32_t> picks;
    for (unsigned i : llvm::seq(count))
      picks.push_back(selector ? (*selector)[count - i] - '0' : first + i);
    return LLVM::ShuffleVectorOp::create(b, b.bitcast(op.getA(), parts),
                                         b.bitcast(op.getB(), parts), picks);
  };
  Value x = gather(op.getAsel(), 0), y = gather(op.getBsel(), count);
  Values pairs;
  for (unsigned odd : llvm::seq(count / 2))
    pairs.push_back(
        computeParts(op, b, widenParts(b, x, width, odd, op.getAtype()),
                     widenParts(b, y, width, odd, op.getBtype()), width));

  uint64_t written = 0;
  Value total = op.getC();
  for (unsigned i : llvm::seq(count)) {
    if (op.getMask() && !op.getMask()->contains(char('0' + i)))
      continue;
    written |= llvm::maxUIntN(width) << i * width;
    if (op.getAdd()) {
      Value part = b.extract(pairs[i % pairs.size()], i / pairs.size());
      total = b.add(total, b.resize(part, 32, /*isSigned=*/true));
    }
  }
  if (op.getAdd())
    return total;
  Value packed = count == 2
                     ? b.toBits(b.resize(pairs[0], width))
                     : b.intrinsic("llvm.amdgcn.perm", b.getI32Type(),
                                   {b.toBits(pairs[1]), b.toBits(pairs[0]),
                                    b.i32(0x06020400)});
  return b.blend(written, packed, op.getC());
}

namespace mlir::ptx {
void addVideoLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerVideo, lowerVmad, lowerSimd);
}
} // namespace mlir::ptx
