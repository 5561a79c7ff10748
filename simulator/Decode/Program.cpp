//===- Program.cpp - The translated code of a code object -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Decode/Program.h"

#include "Decode/Disassembler.h"
#include "Decode/Translator.h"
#include "Machine/CodeObject.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;

namespace warpwave::sim {

Program::Program(const CodeObject &Object, unsigned WaveSize,
                 bool CollectStatistics)
    : Object(Object), WaveSize(WaveSize), CollectStatistics(CollectStatistics),
      NothingInFlight(&*Scoreboards.emplace().first) {}

const Path &Program::find(uint64_t Address, const Scoreboard *Before) {
  std::atomic<const Path *> &Cached =
      Recent[(Address + 31 * toAddress(Before)) % Recent.size()];
  const Path *Found = Cached.load(std::memory_order_acquire);
  if (Found && Found->Address == Address && Found->Before == Before)
    return *Found;
  // Translation computes with floats, which must not see the wave's mode.
  unsigned WaveControl = _mm_getcsr();
  _mm_setcsr(Wave::DefaultControl);
  Found = &create(Address, Before);
  _mm_setcsr(WaveControl);
  Cached.store(Found, std::memory_order_release);
  return *Found;
}

const Block &Program::blockAt(uint64_t Address) {
  ArrayRef<uint8_t> Code = Object.codeAt(Address);
  if (Code.empty())
    return Blocks.emplace_back(failingBlock(
        Address,
        {Failure::MemoryFault,
         formatv("jump to {0:x}, which is not in the kernel's code", Address),
         Address}));
  const Block *&Entry = BlocksByAddress[Address];
  if (!Entry)
    Entry = &Blocks.emplace_back(
        Translator(Object.chip(), WaveSize, CollectStatistics).translate(Code));
  return *Entry;
}

const Path &Program::create(uint64_t Address, const Scoreboard *Before) {
  std::lock_guard Lock(Mutex);
  std::unique_ptr<Path> &Entry = Paths[{Address, Before}];
  if (Entry)
    return *Entry;

  const Block *Code = &blockAt(Address);
  Scoreboard State = *Before;
  for (const Block::Origin &Inst : Code->Instructions)
    if (std::optional<RegisterRange> Early = State.advance(Inst.Effects)) {
      Code = &Blocks.emplace_back(failingBlock(
          Inst.Address,
          {Failure::IllegalInstruction,
           Early->name() +
               " is read before a wait for the load that fills it"}));
      break;
    }
  Entry.reset(new Path{Address, Code->EndAddress, Code->Steps, Code->NumVgprs,
                       Code, Before,
                       &*Scoreboards.insert(std::move(State)).first});
  return *Entry;
}

std::string Program::describe(uint64_t Address) const {
  ArrayRef<uint8_t> Code = Object.codeAt(Address);
  if (Code.empty())
    return formatv("  at {0:x}", Address);
  std::string Text;
  for (auto [I, Line] : enumerate(Object.sourceLines(Address)))
    Text += formatv("  {0} {1}\n", I ? "inlined at" : "at", Line);
  auto [Function, Offset] = Object.symbolAt(Address);
  auto Inst = Disassembler::get(Object.chip(), WaveSize).disassemble(Code);
  return formatv("{0}  at {1}+{2:x}: {3}", Text, demangle(Function), Offset,
                 Inst ? Inst->Text : "(invalid)");
}

} // namespace warpwave::sim
