//===- Types.cpp - Types that cannot cross to the device ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks/Types.h"
#include "ExecutionSpace.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;
using namespace warpwave;

namespace {

class HiddenTypeFinder {
public:
  bool find(QualType Type) {
    Type = Type.getCanonicalType();
    if (QualType Pointee = Type->getPointeeType(); !Pointee.isNull())
      return find(Pointee);
    const TagDecl *Tag = Type->getBaseElementTypeUnsafe()->getAsTagDecl();
    // Expression templates repeat their parts very often.
    if (!Tag || !Seen.insert(Tag).second)
      return false;

    const auto *Class = dyn_cast<CXXRecordDecl>(Tag);
    if (Class && extendedLambdaSpace(*Class))
      return false;
    const FunctionDecl *Outer = enclosingFunction(*Tag);
    if (Outer && isDeviceOnly(spaceOf(*Outer)))
      return false;

    if (Class && Class->isLambda())
      return found(Type, "belongs to a lambda that is not an extended lambda");
    if (Outer)
      return found(Type, "is local to a host function");
    if (!Tag->hasNameForLinkage())
      return found(Type, "has no name");
    if (Tag->getAccess() == AS_private || Tag->getAccess() == AS_protected)
      return found(Type, "is private or protected");
    const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Tag);
    return Instance && find(Instance->getTemplateArgs().asArray());
  }

  bool find(ArrayRef<TemplateArgument> Arguments) {
    return llvm::any_of(Arguments, [&](const TemplateArgument &Argument) {
      if (Argument.getKind() == TemplateArgument::Pack)
        return find(Argument.pack_elements());
      return Argument.getKind() == TemplateArgument::Type &&
             find(Argument.getAsType());
    });
  }

  std::optional<HiddenType> Result;

private:
  bool found(QualType Type, StringRef Reason) {
    Result = {Type, Reason};
    return true;
  }

  llvm::SmallPtrSet<const TagDecl *, 16> Seen;
};

} // namespace

std::optional<HiddenType> warpwave::findHiddenType(QualType Type) {
  return findHiddenType(ArrayRef(TemplateArgument(Type)));
}

std::optional<HiddenType>
warpwave::findHiddenType(ArrayRef<TemplateArgument> Arguments) {
  HiddenTypeFinder Finder;
  Finder.find(Arguments);
  return Finder.Result;
}
