//===- HsaRun.cpp - Runs a test kernel ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// usage: hsa-run CODE_OBJECT [kernel=NAME] [groups=N] [host=LIBRARY]
//
// The kernel gets a Results for each thread, and a zero-filled page. LIBRARY is
// the same source compiled for the host. See Kernel.h.
//
//===----------------------------------------------------------------------===//

#include "HsaClient.h"
#include "Results.h"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <dlfcn.h>
#include <map>
#include <memory>
#include <set>

static hsa_status_t printEvent(const hsa_amd_event_t *Event, void *) {
  bool IsFault = Event->event_type == HSA_AMD_GPU_MEMORY_FAULT_EVENT;
  std::fprintf(stderr, "system event: %s\n",
               IsFault ? "memory fault" : "hardware exception");
  std::_Exit(1);
}

static void askHost(const std::string &Library, unsigned Thread,
                    Results &Device) {
  static void *Handle = dlopen(Library.c_str(), RTLD_NOW);
  require(Handle);
  auto Host = std::make_unique<Results>();
  reinterpret_cast<void (*)(Results *, unsigned)>(dlsym(Handle, "runOnHost"))(
      Host.get(), Thread);
  require(Host->Count == Device.Count);
  for (unsigned I = 0; I < Device.Count; ++I)
    if (Result &R = Device.Entries[I]; R.AskHost)
      R = {R.Actual, Host->Entries[I].Actual, R.Line, R.Tolerance, false};
}

int main(int Argc, char **Argv) {
  require(Argc > 1);
  std::map<std::string, std::string> Options = {{"kernel", "run"},
                                                {"groups", "2"}};
  for (const std::string &Word :
       std::vector<std::string>(Argv + 2, Argv + Argc))
    Options[Word.substr(0, Word.find('='))] = Word.substr(Word.find('=') + 1);
  uint32_t Groups = std::stoul(Options["groups"]),
           Threads = Groups * GroupThreads;

  Gpu Device;
  check(hsa_amd_register_system_event_handler(printEvent, nullptr));
  check(Device.load(Argv[1]));
  auto *All = Device.allocate<Results>(Threads);
  Device.run(Device.kernel(Options["kernel"]), {Groups, 1, 1},
             {GroupThreads, 1, 1}, {All, Device.allocate<char>(4096)});

  unsigned NumResults = 0;
  std::set<uint32_t> WrongLines;
  for (unsigned Thread = 0; Thread < Threads; ++Thread) {
    if (Options.contains("host"))
      askHost(Options["host"], Thread, All[Thread]);
    for (unsigned I = 0; I < All[Thread].Count; ++I, ++NumResults) {
      const Result &R = All[Thread].Entries[I];
      require(!R.AskHost);
      auto [Low, High] = std::minmax(R.Actual, R.Expected);
      if (High - Low > R.Tolerance && WrongLines.insert(R.Line).second)
        std::printf("line %u, thread %u: got %#" PRIx64 ", expected %#" PRIx64
                    "\n",
                    R.Line, Thread, R.Actual, R.Expected);
    }
  }
  std::printf("%u results, wrong on %zu lines\n", NumResults,
              WrongLines.size());
  return !NumResults || !WrongLines.empty();
}
