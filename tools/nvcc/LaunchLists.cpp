//===- LaunchLists.cpp - Cross-checks inferred launch bounds --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LaunchLists.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace warpwave::nvcc;

/// Whether one source becomes an executable, with no other code of the user's
/// to launch its kernels.
static bool isWholeProgram(const CommandLine &Options) {
  const opt::Arg *Mode = Options.getLast(OPT_Mode);
  if (Mode && !is_contained({OPT_link, OPT_run}, Mode->getOption().getID()))
    return false;
  auto MayAffectLinking = [](StringRef Option) {
    return !Option.starts_with("-f") && !Option.starts_with("-O") &&
           !Option.starts_with("-m") &&
           (!Option.starts_with("-W") || Option.starts_with("-Wl,"));
  };
  return hasSingleElement(Options.getAll(OPT_INPUT)) &&
         !Options.has(OPT_shared, OPT_relocatable_link, OPT_library_path,
                      OPT_Xlinker) &&
         none_of(Options.getToolOptions(OPT_Xcompiler), MayAffectLinking);
}

LaunchLists::LaunchLists(Compilation &C, const Input &Source)
    : IsWholeProgram(isWholeProgram(C.Options)),
      DeviceList(C.Steps.makeTemporary(Source.getStem() + ".device.launches")),
      HostList(C.Steps.makeTemporary(Source.getStem() + ".host.launches")) {}

Strings LaunchLists::getFlags(const std::string &List) const {
  Strings Flags = {"-fplugin-arg-warpwave-launches=" + List};
  if (IsWholeProgram)
    Flags.push_back("-fplugin-arg-warpwave-whole-program");
  return Flags;
}

bool LaunchLists::agree() const {
  auto Device = MemoryBuffer::getFile(DeviceList),
       Host = MemoryBuffer::getFile(HostList);
  // A dry run has made neither.
  if (!Device || !Host)
    return !Device;
  StringSet<> Confirmed(from_range, split((*Host)->getBuffer(), '\n'));
  return all_of(split((*Device)->getBuffer(), '\n'),
                [&](StringRef Line) { return Confirmed.contains(Line); });
}
