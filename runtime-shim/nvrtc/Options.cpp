//===- Options.cpp - NVRTC's options, in nvcc's terms ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "nvrtc/Options.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

#include <stdexcept>

using namespace llvm;
using namespace warpwave;

namespace {

enum Action {
  Forward,
  Ignore,
  Architecture,
  Define,
  Undefine,
  Include,
  DefaultDevice
};

enum Shape {
  Switch,
  /// A value follows after '=' or a space, or as the next option.
  Valued,
  /// The value may also touch the short name, as in -DNAME.
  Touching
};

struct Option {
  StringRef Long, Short;
  Shape Form;
  Action Effect;
};

} // namespace

static const Option Known[] = {
    {"--gpu-architecture", "-arch", Valued, Architecture},
    {"--define-macro", "-D", Touching, Define},
    {"--undefine-macro", "-U", Touching, Undefine},
    {"--pre-include", "-include", Valued, Include},
    {"--device-as-default-execution-space", "-default-device", Switch,
     DefaultDevice},

    {"--include-path", "-I", Touching, Forward},
    {"--std", "-std", Valued, Forward},
    {"--device-c", "-dc", Switch, Ignore},
    {"--device-w", "-dw", Switch, Ignore},
    {"--relocatable-device-code", "-rdc", Valued, Forward},
    {"--device-debug", "-G", Switch, Forward},
    {"--generate-line-info", "-lineinfo", Switch, Forward},
    {"--dopt", "-dopt", Valued, Forward},
    {"--use_fast_math", "-use_fast_math", Switch, Forward},
    {"--ftz", "-ftz", Valued, Forward},
    {"--prec-div", "-prec-div", Valued, Forward},
    {"--prec-sqrt", "-prec-sqrt", Valued, Forward},
    {"--fmad", "-fmad", Valued, Forward},
    {"--disable-warnings", "-w", Switch, Forward},
    {"--Werror", "-Werror", Valued, Forward},
    {"--diag-suppress", "-diag-suppress", Valued, Forward},
    {"--diag-warn", "-diag-warn", Valued, Forward},
    {"--diag-error", "-diag-error", Valued, Forward},
    {"--brief-diagnostics", "-brief-diag", Valued, Forward},

    // These tune NVIDIA's compiler, or ask for what is so anyway.
    {"--restrict", "-restrict", Switch, Ignore},
    {"--minimal", "-minimal", Switch, Ignore},
    {"--maxrregcount", "-maxrregcount", Valued, Ignore},
    {"--split-compile", "-split-compile", Valued, Ignore},
    {"--Ofast-compile", "-Ofc", Valued, Ignore},
    {"--ptxas-options", "-Xptxas", Valued, Ignore},
    {"--extra-device-vectorization", "-extra-device-vectorization", Switch,
     Ignore},
    {"--extensible-whole-program", "-ewp", Switch, Ignore},
    {"--jump-table-density", "-jtd", Valued, Ignore},
    {"--modify-stack-limit", "-modify-stack-limit", Valued, Ignore},
    {"--builtin-move-forward", "-builtin-move-forward", Valued, Ignore},
    {"--builtin-initializer-list", "-builtin-initializer-list", Valued, Ignore},
    {"--device-int128", "-device-int128", Switch, Ignore},
    {"--display-error-number", "-err-no", Switch, Ignore},
    {"--no-display-error-number", "-no-err-no", Switch, Ignore},
    {"--no-source-include", "-no-source-include", Switch, Ignore},
    {"--no-cache", "-no-cache", Switch, Ignore},
    {"--frandom-seed", "-frandom-seed", Valued, Ignore},
    {"--pch", "-pch", Switch, Ignore},
    {"--pch-dir", "-pch-dir", Valued, Ignore},
    {"--Wno-deprecated-gpu-targets", "-Wno-deprecated-gpu-targets", Switch,
     Ignore},
};

std::span<const int> nvrtc::supportedArchitectures() {
  static const int All[] = {75, 80,  86,  87,  88,  89,
                            90, 100, 103, 110, 120, 121};
  return All;
}

/// Finds an option, and leaves in `Text` what follows its name.
static const Option &recognize(StringRef &Text) {
  StringRef Name = Text.take_front(Text.find_first_of("= "));
  for (const Option &Each : Known)
    if (Name == Each.Long || Name == Each.Short) {
      Text = Text.substr(Name.size() + 1).ltrim();
      return Each;
    }
  for (const Option &Each : Known)
    if (Each.Form == Touching && Text.consume_front(Each.Short))
      return Each;
  throw std::invalid_argument("unrecognized option " + Text.str());
}

static void checkValue(const Option &Which, StringRef Value) {
  bool Valid = (Which.Form == Switch) == Value.empty();
  if (Which.Short == "-std")
    Valid = is_contained({"c++03", "c++11", "c++14", "c++17", "c++20"}, Value);
  if (int Number; Which.Effect == Architecture)
    Valid = (Value.starts_with("sm_") || Value.starts_with("compute_")) &&
            !Value.split('_').second.rtrim("af").getAsInteger(10, Number) &&
            is_contained(nvrtc::supportedArchitectures(), Number);
  if (!Valid)
    throw std::invalid_argument("invalid value for " + Which.Long.str() +
                                ": '" + Value.str() + "'");
}

nvrtc::Settings::Settings(std::span<const char *const> Options) {
  std::string Includes;
  for (auto Next = Options.begin(); Next != Options.end();) {
    StringRef Value = StringRef(*Next++).trim();
    if (Value.empty())
      continue;
    const Option &Which = recognize(Value);
    if (Which.Form != Switch && Value.empty() && Next != Options.end())
      Value = *Next++;
    checkValue(Which, Value);

    // Macros become directives, as nvcc would split a value at its commas.
    auto [Macro, Body] = Value.split('=');
    switch (Which.Effect) {
    case Define:
      Prologue +=
          ("#define " + Macro + " " + (Value.contains('=') ? Body : "1") + "\n")
              .str();
      break;
    case Undefine:
      Prologue += ("#undef " + Value + "\n").str();
      break;
    case Include:
      Includes += ("#include \"" + Value + "\"\n").str();
      break;
    case DefaultDevice:
      DefaultsToDevice = true;
      break;
    case Architecture:
      WantsMachineCode = Value.starts_with("sm_");
      [[fallthrough]];
    case Forward:
      Arguments.push_back(Which.Long.str() +
                          (Value.empty() ? "" : "=" + Value.trim('"').str()));
      break;
    case Ignore:
      break;
    }
  }
  Prologue += Includes;
}
