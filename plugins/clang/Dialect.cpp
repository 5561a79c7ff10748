//===- Dialect.cpp - What the rules share ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect.h"

using namespace clang;
using namespace warpwave;

Dialect::Dialect(Sema &S, const Options &Opts)
    : S(S), Context(S.Context), Opts(Opts),
      Side(S.getLangOpts().CUDAIsDevice ? Space::Device : Space::Host),
      Report(S.getDiagnostics(), Opts) {
  FileManager &Files = S.getSourceManager().getFileManager();
  if (auto Folder = Files.getOptionalDirectoryRef(Opts.Headers))
    ToolkitHeaders = (Files.getCanonicalName(*Folder) + "/").str();
}

bool Dialect::isInToolkit(SourceLocation Loc) {
  const SourceManager &SM = S.getSourceManager();
  FileID ID = SM.getFileID(SM.getExpansionLoc(Loc));
  auto [Entry, IsNew] = ToolkitFiles.try_emplace(ID, false);
  if (!IsNew)
    return Entry->second;
  if (OptionalFileEntryRef File = SM.getFileEntryRefForID(ID)) {
    std::string Folder =
        (SM.getFileManager().getCanonicalName(File->getDir()) + "/").str();
    StringRef Rest = Folder;
    // CCCL is written for nvcc.
    Entry->second =
        Rest.consume_front(ToolkitHeaders) && !Rest.starts_with("cccl/");
  }
  return Entry->second;
}

bool Dialect::isInSystemHeader(const Decl &D) const {
  return S.getSourceManager().isInSystemHeader(D.getLocation());
}

bool Dialect::isUnchecked(const FunctionDecl &F) const {
  for (const FunctionDecl *Outer = &F; Outer;
       Outer = enclosingFunction(*Outer)) {
    const FunctionDecl *Pattern = Outer->getTemplateInstantiationPattern();
    if (llvm::any_of((Pattern ? Pattern : Outer)->redecls(),
                     [&](auto *Decl) { return Unchecked.contains(Decl); }))
      return true;
  }
  return false;
}

void Dialect::reportCall(SourceLocation Loc, Message M, Space CallerSpace,
                         const FunctionDecl &Caller,
                         const FunctionDecl &Callee) {
  Report(Loc, M) << spelling(CallerSpace) << &Caller
                 << spelling(spaceOf(Callee)) << &Callee
                 << (Side == Space::Device);
  if (SourceLocation Point = Caller.getPointOfInstantiation(); Point.isValid())
    S.getDiagnostics().Report(Point, diag::note_function_template_spec_here)
        << &Caller;
  Report.noteDeclaration(Callee);
}
