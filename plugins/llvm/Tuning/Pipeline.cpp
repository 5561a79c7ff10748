//===- Pipeline.cpp - Where the tuning passes run -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning/Pipeline.h"
#include "Tuning/Passes.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace warpwave;

namespace {
struct Tuning {
  StringRef Switch;
  TuningStage Stage;
  void (*AddTo)(FunctionPassManager &);
};
} // namespace

static const std::initializer_list<Tuning> Tunings = {
#define TUNING(Class, Switch, Stage)                                           \
  {Switch, TuningStage::Stage,                                                 \
   [](FunctionPassManager &Passes) { Passes.addPass(Class()); }},
#include "Tuning/Passes.def"
};

namespace {
/// Makes the switches the only values that the option accepts.
struct Switches {
  template <class Option> void apply(Option &O) const {
    O.getParser().addLiteralOption("all", nullptr, "");
    for (const Tuning &T : Tunings)
      O.getParser().addLiteralOption(T.Switch, &T, "");
  }
};
} // namespace

static cl::list<const Tuning *>
    SwitchedOff("warpwave-no-tuning", cl::CommaSeparated, Switches(),
                cl::desc("Tuning passes to leave out"));

static bool isOn(const Tuning &T) {
  return !is_contained(SwitchedOff, &T) && !is_contained(SwitchedOff, nullptr);
}

void warpwave::addTuningPasses(ModulePassManager &Passes, TuningStage Stage) {
  FunctionPassManager OfStage;
  for (const Tuning &T : Tunings)
    if (T.Stage == Stage && isOn(T))
      T.AddTo(OfStage);
  Passes.addPass(createModuleToFunctionPassAdaptor(std::move(OfStage)));
}

bool warpwave::parseTuningPass(StringRef Name, FunctionPassManager &Passes) {
  if (!Name.consume_front("warpwave-"))
    return false;
  const Tuning *Found =
      find_if(Tunings, [&](const Tuning &T) { return T.Switch == Name; });
  if (Found == Tunings.end())
    return false;
  Found->AddTo(Passes);
  return true;
}
