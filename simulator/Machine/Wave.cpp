//===- Wave.cpp - The interpreter's loop ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Wave.h"

#include "Decode/Program.h"
#include "Machine/Workgroup.h"
#include "llvm/Support/xxhash.h"

namespace warpwave::sim {

Wave::Wave() {
  for (int Value = slots::MinConstant; Value <= slots::MaxConstant; ++Value)
    writeScalar(Location::scalar(slots::Zero + Value), Value);
  for (unsigned Lane = 0; Lane < MaxLanes; ++Lane)
    writeLane(Location::laneIds(), Lane, Lane);
}

void Wave::run() {
  Program &Code = *Group->launch().Code;
  if (SingleControl != DefaultControl)
    _mm_setcsr(SingleControl);
  do {
    const Path &Next = Code.follow(Current, Pc);
    Current = &Next;
    Pc = Next.EndAddress;
    Stop = Next.Steps.end();
    if (Next.NumVgprs > NumVgprs) [[unlikely]]
      fail(Next.Steps.front(),
           {Failure::IllegalInstruction,
            formatv("this code uses {0} VGPRs, but the kernel has {1}",
                    Next.NumVgprs, NumVgprs)});
    for (const Step *S = Next.Steps.begin(); S < Stop; ++S)
      S->Run(*this, *S);
  } while (--Budget > 0 && !Ended && !Awaited);
  if (SingleControl != DefaultControl)
    _mm_setcsr(DefaultControl);
}

void Wave::fail(const Step &At, unsigned Lane, Failure What) {
  if (Ended)
    return;
  Ended = true;
  Stop = &At;
  Group->fail(*this, Lane, Current->Code->addressOf(At), std::move(What));
}

/// The MXCSR for a rounding field and a denormal field of MODE.
static unsigned hostControl(unsigned Rounding, unsigned Denormals) {
  constexpr unsigned Roundings[] = {_MM_ROUND_NEAREST, _MM_ROUND_UP,
                                    _MM_ROUND_DOWN, _MM_ROUND_TOWARD_ZERO};
  return Wave::DefaultControl | Roundings[Rounding] |
         (Denormals & 1 ? 0 : _MM_DENORMALS_ZERO_ON) |
         (Denormals & 2 ? 0 : _MM_FLUSH_ZERO_ON);
}

void Wave::setMode(uint32_t Bits) {
  writeScalar(Location::scalar(slots::Mode), Bits);
  SingleControl = hostControl(bitField(Bits, 0, 2), bitField(Bits, 4, 2));
  WideControl = hostControl(bitField(Bits, 2, 2), bitField(Bits, 6, 2));
}

bool Wave::repeatsItself() {
  auto Hash = [&](Location First, Location End) {
    return llvm::xxh3_64bits(ArrayRef(reinterpret_cast<uint8_t *>(slot(First)),
                                      reinterpret_cast<uint8_t *>(slot(End))));
  };
  uint64_t State =
      Pc + Hash(Location::scalar(0), Location::scalar(slots::Discard)) +
      Hash(Location::vgpr(0, Size), Location::vgpr(NumVgprs, Size));
  // A wave that waits goes round a short loop, so older states can go.
  if (SeenStates.size() >= 512)
    SeenStates.clear();
  // The set reserves the largest keys.
  return !SeenStates.insert(State >> 1).second;
}

} // namespace warpwave::sim
