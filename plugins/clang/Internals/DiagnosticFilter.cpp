//===- DiagnosticFilter.cpp - nvcc's view of Clang's diagnostics ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reaches into Clang: an error counts before any consumer sees it, and only
// warnings are meant to change their severity. This maps some errors to remarks
// all the same, and then drops each one or gives it again. A build of Clang
// with assertions refuses the mapping.
//
//===----------------------------------------------------------------------===//

#include "Internals/DiagnosticFilter.h"
#include "Internals/Patches.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Sema/SemaCUDA.h"

using namespace clang;
using namespace warpwave;

/// The warnings that nvcc gives too.
constexpr std::pair<unsigned, Message> NumberedWarnings[] = {
    {diag::ext_deprecated_string_literal_conversion, Message::WritableString},
    {diag::warn_array_index_exceeds_bounds, Message::SubscriptRange},
    {diag::warn_condition_is_assignment, Message::AssignmentAsCondition},
    {diag::warn_deprecated, Message::Deprecated},
    {diag::warn_deprecated_message, Message::Deprecated},
    {diag::warn_falloff_nonvoid, Message::MissingReturn},
    {diag::warn_remainder_division_by_zero, Message::DivisionByZero},
    {diag::warn_shift_gt_typewidth, Message::ShiftCount},
    {diag::warn_unused_but_set_variable, Message::SetButUnused},
    {diag::warn_unused_expr, Message::NoEffect},
    {diag::warn_unused_variable, Message::Unused},
};

/// Errors that nvcc gives in some places only. After each, Clang either goes on
/// with the right meaning or is in a template.
constexpr unsigned JudgedErrors[] = {
    diag::err_bad_reinterpret_cast_small_int,
    diag::err_cuda_device_exceptions,
    diag::err_found_in_dependent_base,
    diag::err_incomplete_member_access,
    diag::err_switch_into_protected_scope,
    diag::err_typename_missing,
    diag::ext_init_list_constant_narrowing,
    diag::ext_init_list_constant_narrowing_const_reference,
    diag::ext_init_list_type_narrowing,
    diag::ext_init_list_type_narrowing_const_reference,
    diag::ext_init_list_variable_narrowing,
    diag::ext_init_list_variable_narrowing_const_reference,
    diag::warn_return_missing_expr,
};

/// Errors that nvcc never gives.
constexpr unsigned ForgivenErrors[] = {
    diag::err_deduction_guide_target_attr,
    diag::ext_constexpr_function_never_constant_expr,
    diag::ext_register_storage_class,
    diag::ext_reserved_user_defined_literal,
    diag::missing_template_arg_list_after_template_kw,
    diag::warn_consecutive_comparison,
};

/// Warnings about what is ordinary CUDA.
constexpr unsigned NeedlessWarnings[] = {
    diag::warn_cxx98_compat_top_level_semi, // Not in GCC's -Wextra-semi.
    diag::warn_deduction_guide_target_attr_deprecated,
    diag::warn_kern_is_inline,
    diag::warn_kern_is_method,
    diag::warn_pragma_unroll_cuda_value_in_parens,
};

static std::string textOf(const Diagnostic &Info) {
  SmallString<128> Text;
  Info.FormatDiagnostic(Text);
  return std::string(Text);
}

DiagnosticFilter::DiagnosticFilter(Dialect &D)
    : D(D), Diags(D.S.getDiagnostics()), Next(*Diags.getClient()),
      NextOwner(Diags.takeClient()),
      WarningsAsErrors(Diags.getWarningsAsErrors()) {
  Diags.setClient(this, /*ShouldOwnClient=*/false);
  auto Map = [&](unsigned ID, diag::Severity Severity) {
    if (!Diags.isIgnored(ID, SourceLocation()))
      Diags.setSeverity(ID, Severity, SourceLocation());
  };
  if (D.Opts.has(Rule::Leniency)) {
    for (unsigned ID : JudgedErrors)
      Map(ID, diag::Severity::Remark);
    for (unsigned ID : ForgivenErrors)
      Map(ID, diag::Severity::Ignored);
    // Before C++20 nvcc wants the keyword, and Clang only warns.
    Map(diag::compat_pre_cxx20_implicit_typename, diag::Severity::Error);
  }
  if (D.Opts.has(Rule::Warnings)) {
    for (unsigned ID : llvm::make_first_range(NumberedWarnings))
      Map(ID, diag::Severity::Remark);
    for (unsigned ID : NeedlessWarnings)
      Map(ID, diag::Severity::Ignored);
    // A build that is clean under nvcc must not fail on Clang's other warnings.
    Diags.setWarningsAsErrors(false);
  }
}

DiagnosticFilter::~DiagnosticFilter() {
  Diags.setWarningsAsErrors(WarningsAsErrors);
  Diags.setClient(&Next, /*ShouldOwnClient=*/NextOwner.release() != nullptr);
}

bool DiagnosticFilter::isInDeviceOnlyCode() const {
  const FunctionDecl *F = D.currentFunction();
  return F && isDeviceOnly(spaceOf(*F));
}

/// Whether Clang may give this warning here although nvcc would not.
bool DiagnosticFilter::isFalseAlarm(Message M) const {
  // It comes when Clang has left the function, which may be a device function
  // whose body depends on __CUDA_ARCH__.
  if (M == Message::MissingReturn)
    return D.Side == Space::Host;
  return (M == Message::Unused || M == Message::SetButUnused) &&
         (D.S.CurContext->isDependentContext() ||
          D.S.inTemplateInstantiation());
}

void DiagnosticFilter::repeat(const Diagnostic &Info, Message M) {
  // The device pass warns of device code.
  if (M != Message::FromClang && D.Side == Space::Host && isInDeviceOnlyCode())
    return drop();
  DiagnosticBuilder Builder = D.Report(Info.getLocation(), M);
  Builder << textOf(Info) << Info.getFixItHints();
  for (const CharSourceRange &Range : Info.getRanges())
    Builder << Range;
}

/// A template may use a class that is defined further down.
void DiagnosticFilter::judgeIncompleteAccess(const Diagnostic &Info) {
  const auto *F = dyn_cast<FunctionDecl>(D.S.CurContext);
  if (!F || !F->isDependentContext() || D.S.inTemplateInstantiation())
    return repeat(Info, Message::FromClang);
  drop();
  // A patched Clang checks the access again for each instantiation. A stock one
  // has lost the expression.
  if (isPatchedClang())
    return;
  for (; F && F->isDependentContext(); F = enclosingFunction(*F))
    HeldInTemplate[F].emplace_back(Info.getLocation(), textOf(Info));
}

/// Whether Clang has built the cast to a smaller integer that \p Info is about.
static bool keepsTruncation(const Diagnostic &Info) {
  auto TypeAt = [&](unsigned Index) {
    return QualType::getFromOpaquePtr(
        reinterpret_cast<void *>(Info.getRawArg(Index)));
  };
  return isPatchedClang() && !TypeAt(1)->isNullPtrType() &&
         !TypeAt(2)->isBooleanType();
}

void DiagnosticFilter::judgeError(const Diagnostic &Info) {
  auto WarnInDeviceCode = [&](Message M) {
    repeat(Info, isInDeviceOnlyCode() ? M : Message::FromClang);
  };
  switch (Info.getID()) {
  case diag::err_incomplete_member_access:
    return judgeIncompleteAccess(Info);
  case diag::err_bad_reinterpret_cast_small_int:
    return WarnInDeviceCode(keepsTruncation(Info) ? Message::PointerTruncated
                                                  : Message::FromClang);
  case diag::err_cuda_device_exceptions:
    // Clang's words name the space that the plugin has told it.
    D.Report(Info.getLocation(), Message::FromClang)
        << "device code cannot use exceptions";
    return;
  case diag::err_found_in_dependent_base:
    return isInDeviceOnlyCode() ? drop() : repeat(Info, Message::FromClang);
  case diag::err_typename_missing:
    // Clang suggests a fix exactly where it goes on as if that was made.
    if (isInDeviceOnlyCode() && Info.getNumFixItHints())
      return drop();
    return repeat(Info, Message::FromClang);
  case diag::err_switch_into_protected_scope:
    if (!isInDeviceOnlyCode())
      return repeat(Info, Message::FromClang);
    HeldJump.emplace(Info.getLocation(), textOf(Info));
    return;
  case diag::warn_return_missing_expr:
    return WarnInDeviceCode(Message::ReturnWithoutValue);
  case diag::ext_init_list_constant_narrowing:
  case diag::ext_init_list_constant_narrowing_const_reference:
    // Here nvcc's host compiler is stricter than nvcc.
    if (D.Side == Space::Host &&
        (D.currentFunction()
             ? !isInDeviceOnlyCode()
             : D.S.CUDA().CurrentTarget() == CUDAFunctionTarget::Host))
      return repeat(Info, Message::FromClang);
    [[fallthrough]];
  default:
    D.Narrowings.try_emplace(Info.getLocation(), textOf(Info));
    return repeat(Info, Message::NarrowingInitializer);
  }
}

/// A case label may follow the initialization of a variable that needs no
/// constructor or destructor.
void DiagnosticFilter::judgeJump(const Diagnostic &Note) {
  bool IsHarmless =
      Note.getID() == diag::note_protected_by_variable_init &&
      llvm::any_of(D.currentFunction()->decls(), [&](const Decl *Local) {
        const auto *V = dyn_cast<VarDecl>(Local);
        return V && V->getLocation() == Note.getLocation() &&
               (V->getType()->isDependentType() ||
                V->getType().isTrivialType(D.Context));
      });
  auto [Loc, Text] = *std::exchange(HeldJump, std::nullopt);
  if (!IsHarmless) {
    D.Report(Loc, Message::FromClang) << Text;
    Next.HandleDiagnostic(Level::Note, Note);
    return;
  }
  if (D.Side == Space::Device)
    D.Report(Loc, Message::JumpPastInitializer) << Text;
  // The jump may pass more variables.
  HeldJump.emplace(Loc, Text);
  Diags.setLastDiagnosticIgnored(false);
}

void DiagnosticFilter::HandleDiagnostic(Level L, const Diagnostic &Info) {
  if (L != Level::Note)
    HeldJump.reset();
  if (HeldJump) {
    // Skip the notes about an instantiation.
    if (Diags.getDiagnosticIDs()
            ->getDescription(Info.getID())
            .starts_with("jump"))
      judgeJump(Info);
    return;
  }

  if (L == Level::Remark) {
    if (llvm::is_contained(JudgedErrors, Info.getID()))
      return judgeError(Info);
    for (auto [ID, M] : NumberedWarnings)
      if (ID == Info.getID())
        return isFalseAlarm(M) ? drop() : repeat(Info, M);
  }
  // nvcc's host compiler never sees device code.
  if (L == Level::Warning && D.Side == Space::Host && isInDeviceOnlyCode() &&
      D.Opts.has(Rule::Warnings))
    return drop();
  Next.HandleDiagnostic(L, Info);
}

void DiagnosticFilter::beginInstantiation(const FunctionDecl &F) {
  if (HeldInTemplate.empty())
    return;
  for (const auto &[Loc, Text] :
       HeldInTemplate.lookup(F.getTemplateInstantiationPattern()))
    D.Report(Loc, Message::FromClang) << Text;
}
