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

static Value tryNativeSimd(SimdOp op, Emitter &b) {
  if (op.getMask() || op.getAsel() || op.getBsel() || op.getSat() ||
      isSigned(op.getAtype()) || isSigned(op.getBtype()))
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

static Value lowerSimd(SimdOp op, Emitter &b) {
  if (Value native = tryNativeSimd(op, b))
    return native;
  constexpr unsigned operations = llvm::to_underlying(SimdOperation::Vadd4);
  unsigned index = llvm::to_underlying(op.getOp());
  unsigned count = index < operations ? 2 : 4, width = 32 / count;
  for (std::optional<StringRef> selector :
       {op.getMask(), op.getAsel(), op.getBsel()}) {
    if (selector && selector->front() != (count == 2 ? 'h' : 'b')) {
      b.unsupported("'." + *selector + "' selects parts of another size");
      return nullptr;
    }
  }

  Type parts = VectorType::get(count, b.getIntegerType(width));
  auto gather = [&](std::optional<StringRef> selector, unsigned first,
                    ScalarType type) {
    SmallVector<int32_t> picks;
    for (unsigned i : llvm::seq(count))
      picks.push_back(selector ? (*selector)[count - i] - '0' : first + i);
    Value picked = LLVM::ShuffleVectorOp::create(
        b, b.bitcast(op.getA(), parts), b.bitcast(op.getB(), parts), picks);
    return b.resize(picked, 2 * width, isSigned(type));
  };
  Value x = gather(op.getAsel(), 0, op.getAtype()),
        y = gather(op.getBsel(), count, op.getBtype());
  Value result;
  if (op.getOp() == SimdOperation::Vavrg2 ||
      op.getOp() == SimdOperation::Vavrg4) {
    Value sum = b.add(x, y);
    result = b.ashr(b.select(b.slt(sum, 0), sum, b.add(sum, 1)), 1);
  } else {
    result = compute(b, VideoOperation(index % operations), op.getCmp(), x, y);
  }
  if (op.getSat())
    result = saturate(b, result, width, isSigned(*op.getDtype()));

  uint64_t written = 0;
  Value total = op.getC();
  for (unsigned i : llvm::seq(count)) {
    if (op.getMask() && !op.getMask()->contains(char('0' + i)))
      continue;
    written |= llvm::maxUIntN(width) << i * width;
    if (op.getAdd())
      total =
          b.add(total, b.resize(b.extract(result, i), 32, /*isSigned=*/true));
  }
  return op.getAdd()
             ? total
             : b.blend(written, b.toBits(b.resize(result, width)), op.getC());
}

namespace mlir::ptx {
void addVideoLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerVideo, lowerVmad, lowerSimd);
}
} // namespace mlir::ptx
