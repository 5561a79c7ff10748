//===- Launches.cpp - The block shapes of each kernel's launches ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emission/Launches.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace warpwave;

using Shape = std::array<unsigned, 3>;

static constexpr unsigned MaxThreadsPerBlock = 1024;

void Launches::addLaunch(const CUDAKernelCallExpr &Launch) {
  if (const FunctionDecl *Kernel = Launch.getDirectCallee())
    ByKernel[Kernel->getCanonicalDecl()].Blocks.push_back(
        Launch.getConfig()->getArg(1));
}

void Launches::addEscape(const FunctionDecl &Kernel) {
  ByKernel[Kernel.getCanonicalDecl()].Escapes = true;
}

/// Whether \p E is \p V or a field of it.
static bool names(const Expr &E, const VarDecl &V) {
  const Expr *Bare = E.IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(Bare))
    return names(*Member->getBase(), V);
  const auto *Ref = dyn_cast<DeclRefExpr>(Bare);
  return Ref && Ref->getDecl() == &V;
}

/// Whether \p S does nothing with \p V but copy its value.
static bool onlyReads(const Stmt *S, const VarDecl &V) {
  if (!S)
    return true;
  if (const auto *Ref = dyn_cast<DeclRefExpr>(S))
    return Ref->getDecl() != &V;
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(S))
    if (Cast->getCastKind() == CK_LValueToRValue && names(*Cast, V))
      return true;
  if (const auto *Copy = dyn_cast<CXXConstructExpr>(S))
    if (Copy->getConstructor()->isCopyConstructor() &&
        Copy->getConstructor()->isTrivial() && names(*Copy->getArg(0), V))
      return true;
  if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
    // A plain capture keeps the name, so the body shows what becomes of it.
    for (auto [Capture, Init] :
         zip(Lambda->captures(), Lambda->capture_inits()))
      if (Lambda->isInitCapture(&Capture) && !onlyReads(Init, V))
        return false;
    return onlyReads(Lambda->getBody(), V);
  }
  return llvm::all_of(S->children(),
                      [&](const Stmt *Child) { return onlyReads(Child, V); });
}

/// If \p E names a variable that never changes, its initializer.
static const Expr *findOnlyValue(const Expr &E) {
  const auto *Ref = dyn_cast<DeclRefExpr>(&E);
  const auto *V = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
  if (!V || isa<ParmVarDecl>(V) || V->getType().isVolatileQualified())
    return nullptr;
  if (V->getType().isConstQualified())
    return V->getInit();
  const auto *Owner = dyn_cast<FunctionDecl>(V->getDeclContext());
  bool IsFixed = Owner && Owner->getBody() && V->hasLocalStorage() &&
                 !V->getType()->isReferenceType() &&
                 onlyReads(Owner->getBody(), *V);
  return IsFixed ? V->getInit() : nullptr;
}

/// Also ends the search in a variable that is initialized with itself.
static constexpr unsigned MaxDepth = 8;

static std::optional<unsigned>
evaluateExtent(const Expr *E, const ASTContext &Context, unsigned Depth = 0) {
  if (!E || Depth == MaxDepth || !E->getType()->isIntegerType() ||
      Context.getIntWidth(E->getType()) < 16)
    return std::nullopt;
  if (Expr::EvalResult Result; E->EvaluateAsInt(Result, Context)) {
    const llvm::APSInt &Extent = Result.Val.getInt();
    if (Extent < 1 || Extent > MaxThreadsPerBlock)
      return std::nullopt;
    return Extent.getZExtValue();
  }
  return evaluateExtent(findOnlyValue(*E->IgnoreParenImpCasts()), Context,
                        Depth + 1);
}

/// \p E is a dim3.
static std::optional<Shape>
evaluateShape(const Expr *E, const ASTContext &Context, unsigned Depth = 0) {
  if (!E || Depth == MaxDepth)
    return std::nullopt;
  E = E->IgnoreParenCasts()->IgnoreImplicit();
  const auto *Construct = dyn_cast<CXXConstructExpr>(E);
  if (!Construct)
    return evaluateShape(findOnlyValue(*E), Context, Depth + 1);
  const CXXConstructorDecl &Constructor = *Construct->getConstructor();
  if (Constructor.getParent()->getName() != "dim3")
    return std::nullopt;
  if (Constructor.isCopyOrMoveConstructor())
    return evaluateShape(Construct->getArg(0), Context, Depth + 1);
  if (Construct->getNumArgs() != 3)
    return std::nullopt;
  Shape Block;
  for (auto [Extent, Argument] : llvm::zip(Block, Construct->arguments()))
    if (!(Extent = evaluateExtent(Argument, Context).value_or(0)))
      return std::nullopt;
  return Block;
}

/// The one shape of all \p Blocks, as "32x8x1", or else their most threads.
static std::optional<std::string> findBound(ArrayRef<const Expr *> Blocks,
                                            const ASTContext &Context) {
  SmallVector<Shape> Shapes;
  unsigned Most = 0;
  for (const Expr *Block : Blocks) {
    std::optional<Shape> Known = evaluateShape(Block, Context);
    if (!Known)
      return std::nullopt;
    auto [X, Y, Z] = Shapes.emplace_back(*Known);
    Most = std::max(Most, X * Y * Z);
  }
  if (!llvm::all_equal(Shapes))
    return std::to_string(Most);
  auto [X, Y, Z] = Shapes.front();
  return llvm::formatv("{0}x{1}x{2}", X, Y, Z);
}

/// An assumption reaches the IR as a string, and changes no code by itself.
static void assume(FunctionDecl &Kernel, const std::string &Bound) {
  for (FunctionDecl *Decl : Kernel.redecls())
    Decl->addAttr(OMPAssumeAttr::CreateImplicit(Kernel.getASTContext(),
                                                "warpwave_block=" + Bound));
}

void Launches::inferBounds(Dialect &D) const {
  if (D.Opts.LaunchList.empty())
    return;
  auto Infer = [&](raw_ostream &List) {
    for (const auto &[Declared, Found] : ByKernel) {
      auto *Kernel = const_cast<FunctionDecl *>(Declared->getDefinition());
      // Libraries launch from code that each side sees in its own way.
      if (Found.Escapes || !Kernel || D.isInSystemHeader(*Kernel) ||
          (Kernel->isExternallyVisible() && !D.Opts.IsWholeProgram))
        continue;
      std::optional<std::string> Bound = findBound(Found.Blocks, D.Context);
      if (!Bound)
        continue;
      if (D.Side == Space::Device)
        assume(*Kernel, *Bound);
      Kernel->getNameForDiagnostic(List, D.Context.getPrintingPolicy(),
                                   /*Qualified=*/true);
      List << ' ' << Kernel->getType() << ": " << *Bound << '\n';
    }
    return llvm::Error::success();
  };
  if (llvm::Error Err = llvm::writeToOutput(D.Opts.LaunchList, Infer))
    D.S.getDiagnostics().Report(diag::err_cannot_open_file)
        << D.Opts.LaunchList << toString(std::move(Err));
}
