//===- ListUnsimulated.cpp - Finds gaps in the ISA ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// usage: list-unsimulated CHIP
//
// Tries every opcode of every compute encoding on LLVM's disassembler, and
// prints the mnemonics that the simulator cannot translate in any form tried.
//
//===----------------------------------------------------------------------===//

#include "Decode/Disassembler.h"
#include "Decode/Translator.h"
#include "llvm/Support/raw_ostream.h"

using namespace warpwave::sim;

namespace {

/// An encoding with its opcode field clear. Opcodes reject the operands that
/// they do not have, so each encoding comes with several sets.
struct Encoding {
  unsigned OpcodeShift, OpcodeBits;
  std::vector<uint32_t> FirstDwords, SecondDwords = {0};
};

} // namespace

int main(int Argc, char **Argv) {
  const Encoding Encodings[] = {
      // SOP1, SOP2 and SOPK, SOPC and SOPP, SMEM
      {8,
       8,
       {0xbe880004, 0xbe800004, 0xbe880000, 0xbe888300, 0xbe880083,
        0xbe8000c1}},
      {23, 7, {0x80080402, 0x80080001}},
      {16, 8, {0xbf000402, 0xbf000000, 0xbf000001, 0xbf00ffff}},
      {18, 8, {0xc0000400, 0xf4000400, 0xf4000000}},
      {13, 6, {0xf4000400}},
      // VOP1, VOP2, VOPC, VOP3, VOP3P, VOPD
      {9, 8, {0x7e100104, 0x7e000000}},
      {25, 6, {0x00100504}},
      {17, 8, {0x7c000504}},
      {16,
       10,
       {0xd0000008, 0xd4000008},
       {0x04220904, 0x00020904, 0x104, 0x00220904, 0x00200904, 0x904, 0x804}},
      {16,
       7,
       {0xd3800000, 0xd3804000, 0xcc000000, 0xcc004000},
       {0x04820900, 0x1c820900, 0x18020900, 0x18000100}},
      {17, 9, {0xc8000104}, {0x00020305}},
      // DS; flat, scratch, global and buffer; the same on gfx12
      {17, 9, {0xd8000000, 0xd8010000}},
      {18,
       7,
       {0xdc000000, 0xdc004000, 0xdc008000, 0xdc00c000, 0xdc010000, 0xdc018000,
        0xdc020000, 0xdc024000, 0xe0000000},
       {0, 0x7c0000, 0x7d0000, 0x7f0000}},
      {14,
       8,
       {0xec00007c, 0xed00007c, 0xee00007c, 0xc400007c},
       {0, 1 << 20, 1 << 23}},
  };

  const Chip &Model = *Chip::find(Argv[1]);
  unsigned WaveSize = Model.nativeWaveSize();
  std::map<std::string, bool> Simulated;
  auto Try = [&](std::array<uint32_t, 3> Dwords) {
    ArrayRef Code(reinterpret_cast<const uint8_t *>(Dwords.data()),
                  sizeof(Dwords));
    if (auto Decoded = Disassembler::get(Model, WaveSize).disassemble(Code)) {
      Translator T(Model, WaveSize, false);
      T.translate(Code.take_front(Decoded->Bytes));
      Simulated[Instruction::parse(Decoded->Text).Mnemonic.str()] |=
          T.succeeded();
    }
  };
  for (const Encoding &E : Encodings)
    for (uint32_t Opcode = 0; Opcode < 1u << E.OpcodeBits; ++Opcode)
      for (uint32_t First : E.FirstDwords)
        for (uint32_t Second : E.SecondDwords)
          Try({First | Opcode << E.OpcodeShift, Second});

  for (const auto &[Mnemonic, Works] : Simulated)
    if (!Works)
      llvm::outs() << Mnemonic << '\n';
  llvm::outs() << llvm::count(llvm::make_second_range(Simulated), true)
               << " simulated\n";
}
