//===- Compilation.cpp - What all steps of one call share -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compilation.h"
#include "Targets.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace warpwave;
using namespace warpwave::nvcc;

StringRef Input::getStem() const { return sys::path::stem(Path); }

Expected<ArrayRef<std::string>> Compilation::getChips() {
  // These outputs are the same for every chip.
  bool AnyChipWillDo = Options.has(OPT_preprocess, OPT_M, OPT_MM, OPT_ptx);
  if (Chips.empty())
    if (Error Err = chooseChips(Options, AnyChipWillDo).moveInto(Chips))
      return Err;
  return Chips;
}

bool Compilation::isRelocatable() const {
  return Options.has(OPT_device_c) ||
         (Options.isTrue(OPT_rdc, false) && !Options.has(OPT_device_w));
}

bool Compilation::optimizesDeviceCode() const {
  return !Options.has(OPT_device_debug) || Options.has(OPT_dopt);
}

static std::optional<InputKind> classify(StringRef Path, StringRef Language) {
  StringRef Spelled = sys::path::extension(Path).substr(1);
  // Only .C and .c differ by case.
  std::string Suffix = Spelled == "C" ? "cpp" : Spelled.lower();
  if (is_contained({"o", "obj", "a", "lib", "lo", "so"}, StringRef(Suffix)) ||
      sys::path::filename(Path).contains(".so."))
    return InputKind::Linkable;
  return StringSwitch<std::optional<InputKind>>(
             Language.empty() ? StringRef(Suffix) : Language)
      .Case("cu", InputKind::Cuda)
      .Case("c", InputKind::C)
      .Cases({"cc", "cpp", "cxx", "c++"}, InputKind::Cxx)
      .Case("ptx", InputKind::Ptx)
      .Cases({"cubin", "fatbin"}, InputKind::DeviceBinary)
      .Default(std::nullopt);
}

Expected<std::vector<Input>> nvcc::findInputs(const CommandLine &Options) {
  std::vector<Input> Inputs;
  for (const opt::Arg *Argument : Options.getAll(OPT_INPUT)) {
    StringRef Path = Argument->getValue();
    if (Path == "-")
      return createStringError("cannot compile standard input, as a source is "
                               "read once for each side; name a file");
    std::optional<InputKind> Kind = classify(Path, Options.get(OPT_language));
    if (!Kind)
      return createStringError("cannot tell the kind of '" + Path +
                               "' from its suffix; for CUDA, add -x cu");
    // The host compiler reports a missing source, unless it has no use for it:
    // build systems identify it with `nvcc .c -Xcompiler --version`.
    bool IsHostSource = *Kind == InputKind::C || *Kind == InputKind::Cxx;
    if (!IsHostSource && !sys::fs::exists(Path) && !Options.has(OPT_dryrun))
      return createStringError("no such file: '" + Path + "'");
    Inputs.push_back({Path.str(), *Kind});
  }
  if (Inputs.empty() && !Options.has(OPT_library))
    return createStringError("no input files; --help lists the options");
  return Inputs;
}
