//===- Kernels.cpp - Rules for kernels ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks/Kernels.h"
#include "Checks/Types.h"
#include "Declarations/Attributes.h"
#include "clang/AST/ASTLambda.h"

using namespace clang;
using namespace warpwave;

constexpr int64_t MaxParameterBytes = 32764;
constexpr int64_t MaxThreadsPerBlock = 1024;

static bool hasPackBeforeEnd(const FunctionDecl &Kernel) {
  const FunctionTemplateDecl *Template = Kernel.getDescribedFunctionTemplate();
  return Template &&
         llvm::any_of(Template->getTemplateParameters()->asArray().drop_back(),
                      [](const NamedDecl *P) { return P->isParameterPack(); });
}

/// Completes the sentence "a kernel cannot ...", or returns nothing.
static StringRef findFault(const FunctionDecl &Kernel) {
  if (isa<CXXMethodDecl>(Kernel))
    return "be a member function";
  if (Kernel.isOverloadedOperator())
    return "be an operator";
  if (Kernel.isMain())
    return "be 'main'";
  if (Kernel.isConstexpr())
    return "be constexpr";
  if (Kernel.isVariadic())
    return "have an ellipsis";
  if (Kernel.getReturnType()->getContainedAutoType())
    return "have a deduced return type";
  if (Kernel.getExceptionSpecSourceRange().isValid())
    return "have an exception specification";
  if (hasPackBeforeEnd(Kernel))
    return "have a template parameter after a pack";
  if (Kernel.hasAttr<CUDAHostAttr>() || Kernel.hasAttr<CUDADeviceAttr>())
    return "also be __host__ or __device__";
  return "";
}

void warpwave::checkKernelDeclaration(Dialect &D, FunctionDecl &F) {
  if (F.hasAttr<CUDAGlobalAttr>()) {
    if (StringRef Fault = findFault(F); !Fault.empty())
      D.Report(F.getLocation(), Message::KernelCannot) << Fault;
    return;
  }
  if (findMark(F, LaunchBoundsMark)) {
    D.Report(F.getLocation(), Message::OnlyForKernels) << "__launch_bounds__";
    dropMark(F, LaunchBoundsMark);
  }
  for (const ParmVarDecl *Parameter : F.parameters())
    if (Parameter->hasAttr<CUDAGridConstantAttr>())
      D.Report(Parameter->getLocation(), Message::OnlyForKernels)
          << "__grid_constant__";
}

/// On the device, va_list is only a name for char *.
static bool isVaList(const ASTContext &Context, QualType Type) {
  for (; const auto *Typedef = Type->getAs<TypedefType>();
       Type = Typedef->desugar())
    if (Typedef->getDecl() == Context.getBuiltinVaListDecl())
      return true;
  return false;
}

static void checkParameters(Dialect &D, const FunctionDecl &Kernel) {
  CharUnits Size;
  for (const ParmVarDecl *Parameter : Kernel.parameters()) {
    QualType Type = Parameter->getType();
    if (Type->isRValueReferenceType() ||
        D.S.isStdInitializerList(Type, /*Element=*/nullptr) ||
        isVaList(D.Context, Parameter->getOriginalType()))
      D.Report(Parameter->getLocation(), Message::KernelParameter)
          << Parameter->getOriginalType();
    TypeInfoChars Info = D.Context.getTypeInfoInChars(Type);
    Size = Size.alignTo(Info.Align) + Info.Width;
  }
  if (Size.getQuantity() > MaxParameterBytes)
    D.Report(Kernel.getLocation(), Message::KernelParametersTooLarge)
        << &Kernel << Size.getQuantity() << MaxParameterBytes;
}

void warpwave::checkKernelDefinition(Dialect &D, const FunctionDecl &Kernel) {
  if (Kernel.getFriendObjectKind() && !Kernel.isTemplateInstantiation())
    D.Report(Kernel.getLocation(), Message::KernelCannot)
        << "be defined in a friend declaration";
  checkParameters(D, Kernel);
  if (!Kernel.isTemplateInstantiation())
    return;
  if (const TemplateArgumentList *List = Kernel.getTemplateSpecializationArgs())
    if (std::optional<HiddenType> Hidden = findHiddenType(List->asArray()))
      D.Report(Kernel.getPointOfInstantiation(),
               Message::KernelTemplateArgument)
          << Hidden->Type << Hidden->Reason;
}

void warpwave::lowerLaunchBounds(Dialect &D, FunctionDecl &Kernel) {
  std::optional<llvm::APSInt> Threads;
  for (FunctionDecl *Decl : Kernel.redecls()) {
    // The other arguments budget NVIDIA's registers and clusters.
    const AnnotateAttr *Mark = findMark(*Decl, LaunchBoundsMark);
    if (Mark && Mark->args_size() && !(*Mark->args_begin())->isValueDependent())
      Threads = (*Mark->args_begin())->getIntegerConstantExpr(D.Context);
    dropMark(*Decl, LaunchBoundsMark);
  }
  if (!Threads || *Threads < 1 || *Threads > MaxThreadsPerBlock ||
      D.Side == Space::Host)
    return;

  auto Constant = [&](int64_t Value) {
    return D.S.ActOnIntegerConstant(Kernel.getLocation(), Value).get();
  };
  for (FunctionDecl *Decl : Kernel.redecls())
    Decl->addAttr(AMDGPUFlatWorkGroupSizeAttr::CreateImplicit(
        D.Context, Constant(1), Constant(Threads->getExtValue())));
}
