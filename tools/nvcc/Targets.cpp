//===- Targets.cpp - What to compile for ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Targets.h"

#include "common/Chips.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace warpwave;
using namespace warpwave::nvcc;

static constexpr unsigned DefaultArchitecture = 86;

/// The newest architecture whose PTX is translated in full.
static constexpr unsigned NewestComplete = 89;

/// CUDA 13 dropped or renamed these, but build files still name them.
static constexpr unsigned UnlistedArchitectures[] = {30, 32, 35, 37, 50, 52, 53,
                                                     60, 61, 62, 70, 72, 101};

ArrayRef<unsigned> nvcc::getListedArchitectures() {
  static constexpr unsigned Listed[] = {75, 80,  86,  87,  88,  89,
                                        90, 100, 103, 110, 120, 121};
  return Listed;
}

namespace {
/// The names that the command line gives for the source and for the code.
struct TargetNames {
  Strings Source;
  Strings Code;
};
} // namespace

/// Reads "arch=compute_86,code=[sm_86,compute_86]".
static void readGencode(StringRef Value, TargetNames &Names) {
  SmallVector<StringRef> Words;
  SplitString(Value, Words, ",[]\"'\\ ");
  for (StringRef Word : Words) {
    bool IsSource = Word.consume_front("arch=");
    Word.consume_front("code=");
    if (!Word.empty())
      (IsSource ? Names.Source : Names.Code).emplace_back(Word);
  }
}

static TargetNames readTargetNames(const CommandLine &Options) {
  TargetNames Names;
  // The last -arch counts, but a chip does not displace an sm_NN.
  for (StringRef Name : Options.getList(OPT_arch)) {
    if (Name.starts_with("gfx"))
      Names.Code.emplace_back(Name);
    else
      Names.Source = {Name.str()};
  }
  for (const opt::Arg *Argument : Options.getAll(OPT_gpu_code, OPT_gencode))
    readGencode(Argument->getValue(), Names);
  return Names;
}

static Expected<unsigned> parseArchitecture(StringRef Name) {
  if (Name == "native" || Name == "all" || Name == "all-major")
    return DefaultArchitecture;
  auto [Kind, Rest] = Name.split('_');
  unsigned Number;
  if ((Kind == "sm" || Kind == "compute" || Kind == "lto") &&
      !Rest.consumeInteger(10, Number) &&
      (Rest.empty() || Rest == "a" || Rest == "f") &&
      (is_contained(getListedArchitectures(), Number) ||
       is_contained(UnlistedArchitectures, Number)))
    return Number;
  return createStringError("unknown GPU architecture '" + Name +
                           "'; --list-gpu-code lists NVIDIA's names, and the "
                           "known AMD chips are " +
                           join(getKnownChips(), ", "));
}

Expected<unsigned> nvcc::chooseArchitecture(const CommandLine &Options) {
  TargetNames Names = readTargetNames(Options);
  for (StringRef Name : Names.Code)
    if (!Name.starts_with("gfx"))
      if (Error Err = parseArchitecture(Name).takeError())
        return Err;

  std::vector<unsigned> Numbers;
  for (StringRef Name : Names.Source)
    if (Error Err = parseArchitecture(Name).moveInto(Numbers.emplace_back()))
      return Err;
  if (Numbers.empty())
    return DefaultArchitecture;
  sort(Numbers);
  auto TooNew = upper_bound(Numbers, NewestComplete);
  return TooNew == Numbers.begin() ? Numbers.front() : *std::prev(TooNew);
}

static StringRef getVariable(const char *Name) {
  const char *Value = std::getenv(Name);
  return Value ? Value : "";
}

static Expected<Strings> findDevices(bool Quiet) {
  if (StringRef Simulated = getVariable("WARPWAVE_SIM"); !Simulated.empty())
    return parseChips(Simulated, "WARPWAVE_SIM");
  if (Strings Present = getPresentChips(); !Present.empty())
    return parseChips(join(Present, ","), "this machine");
  if (!Quiet)
    WithColor::note(errs(), "nvcc")
        << "no AMD GPU found, so compiling for " << DefaultChip
        << "; choose chips with --offload-arch or WARPWAVE_ARCH\n";
  return Strings{DefaultChip.str()};
}

static Strings getNamedChips(const CommandLine &Options) {
  Strings Named = Options.getList(OPT_offload_arch);
  for (StringRef Name : readTargetNames(Options).Code)
    if (Name.starts_with("gfx"))
      Named.emplace_back(Name);
  return Named;
}

bool nvcc::namesChips(const CommandLine &Options) {
  return Options.has(OPT_offload_arch) || !getNamedChips(Options).empty();
}

static Expected<Strings> findChips(const CommandLine &Options, bool Quiet) {
  Strings Named = getNamedChips(Options);
  if (Named == Strings{"native"})
    return findDevices(Quiet);
  if (namesChips(Options))
    return parseChips(join(Named, ","), "the command line");
  if (StringRef Chosen = getVariable("WARPWAVE_ARCH"); !Chosen.empty())
    return parseChips(Chosen, "WARPWAVE_ARCH");
  return findDevices(Quiet);
}

Expected<Strings> nvcc::chooseChips(const CommandLine &Options, bool Quiet) {
  Expected<Strings> Chips = findChips(Options, Quiet);
  if (Chips) {
    sort(*Chips);
    Chips->erase(unique(*Chips), Chips->end());
  }
  return Chips;
}
