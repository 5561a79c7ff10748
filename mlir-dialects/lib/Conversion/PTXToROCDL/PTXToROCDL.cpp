//===- PTXToROCDL.cpp - Lowering the ptx dialect --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::ptx;

namespace mlir::ptx {
#define PTX_FAMILY(name, title) void add##name##Lowerings(Lowerings &);
#include "warpwave/Dialect/PTX/Families.def"
} // namespace mlir::ptx

namespace {
using LowerFunction = std::function<Values(Operation *, Emitter &)>;

/// The one pattern class. ptx ops already have LLVM's types.
class LoweringPattern : public RewritePattern {
public:
  LoweringPattern(MLIRContext *context, StringRef opName, LowerFunction lower,
                  LoweringState &state)
      : RewritePattern(opName, /*benefit=*/1, context), lower(std::move(lower)),
        state(state) {
    // A lowering may use a simpler form of its own instruction.
    setHasBoundedRewriteRecursion();
  }

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    Emitter b(op, rewriter, state);
    bool isDeferred =
        state.collectives == Collectives::Defer && op->hasTrait<Collective>();
    Values results = isDeferred ? b.defer() : lower(op, b);
    if (b.hasFailed())
      results = llvm::map_to_vector<4>(
          op->getResultTypes(), [&](Type type) { return b.poison(type); });
    rewriter.replaceOp(op, results);
    return success();
  }

private:
  LowerFunction lower;
  LoweringState &state;
};

struct ConvertPTXToROCDL
    : PassWrapper<ConvertPTXToROCDL, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ConvertPTXToROCDL)

  ConvertPTXToROCDL() = default;
  ConvertPTXToROCDL(const ConvertPTXToROCDL &other) : PassWrapper(other) {}

  StringRef getArgument() const override { return "convert-ptx-to-rocdl"; }
  StringRef getDescription() const override {
    return "Lower the ptx dialect to the llvm and rocdl dialects";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<PTXDialect, ROCDL::ROCDLDialect>();
  }

  void runOnOperation() override {
    llvm::Expected<warpwave::Target> target = warpwave::Target::get(chip);
    if (!target) {
      emitError(getOperation().getLoc(), toString(target.takeError()));
      return signalPassFailure();
    }
    if (failed(lowerToROCDL(getOperation(), *target,
                            defer ? Collectives::Defer : Collectives::Lower)))
      signalPassFailure();
  }

  Option<std::string> chip{*this, "chip", llvm::cl::desc("The AMD chip"),
                           llvm::cl::init("gfx1100")};
  Option<bool> defer{*this, "defer-collectives",
                     llvm::cl::desc("Leave collective ops as opaque calls")};
};
} // namespace

void Lowerings::add(StringRef opName, LowerFunction lower) {
  patterns.add<LoweringPattern>(patterns.getContext(), opName, std::move(lower),
                                state);
}

LogicalResult ptx::lowerToROCDL(ModuleOp module, const warpwave::Target &target,
                                Collectives collectives) {
  MLIRContext *context = module.getContext();
  context->loadDialect<PTXDialect, ROCDL::ROCDLDialect>();
  LoweringState state{target, collectives, SymbolTable(module)};
  RewritePatternSet patterns(context);
  Lowerings lowerings(patterns, state);
#define PTX_FAMILY(name, title) add##name##Lowerings(lowerings);
#include "warpwave/Dialect/PTX/Families.def"

  // The conversion would skip these blocks.
  IRRewriter rewriter(context);
  (void)eraseUnreachableBlocks(rewriter, module->getRegions());

  ConversionTarget legal(*context);
  legal.addIllegalDialect<PTXDialect>();
  legal.addLegalDialect<LLVM::LLVMDialect, ROCDL::ROCDLDialect>();
  ConversionConfig config;
  config.allowPatternRollback = false;
  config.foldingMode = DialectConversionFoldingMode::Never;
  if (failed(
          applyPartialConversion(module, legal, std::move(patterns), config)))
    return failure();
  return failure(state.hasFailed);
}

void ptx::registerConversionPass() { PassRegistration<ConvertPTXToROCDL>(); }
