//===- Toolkit.cpp - The toolkit that holds this plugin -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Toolkit.h"

#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/SourceMgr.h"

#include <dlfcn.h>
#include <filesystem>

using namespace llvm;

std::string warpwave::getToolkitFolder() {
  Dl_info Plugin;
  dladdr(reinterpret_cast<void *>(&getToolkitFolder), &Plugin);
  std::filesystem::path Path = std::filesystem::canonical(Plugin.dli_fname);
  return Path.parent_path().parent_path().parent_path();
}

bool warpwave::linkBitcodeLibrary(Module &M, StringRef Name,
                                  function_ref<void(GlobalValue &)> Adopt) {
  std::string Path =
      (getToolkitFolder() + "/share/warpwave/bitcode/" + Name + ".bc").str();
  SMDiagnostic Error;
  std::unique_ptr<Module> Library =
      getLazyIRFileModule(Path, Error, M.getContext());
  if (!Library) {
    M.getContext().emitError("cannot read '" + Path +
                             "': " + Error.getMessage());
    return false;
  }
  // ROCm's libraries come from another LLVM, which spells these differently.
  Library->setDataLayout(M.getDataLayout());
  Library->setTargetTriple(M.getTargetTriple());

  bool Linked = false;
  Linker::linkModules(M, std::move(Library), Linker::LinkOnlyNeeded,
                      [&](Module &, const StringSet<> &Names) {
                        for (StringRef New : Names.keys())
                          if (GlobalValue *Value = M.getNamedValue(New))
                            if (!Value->isDeclaration())
                              Adopt(*Value);
                        Linked = !Names.empty();
                      });
  return Linked;
}
