//===- Bundle.cpp - Fat binaries ------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Bundle.h"

#include "llvm/Support/Alignment.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/EndianStream.h"

using namespace llvm;
using namespace warpwave;

static constexpr StringLiteral TargetPrefix = "hipv4-amdgcn-amd-amdhsa--";

void warpwave::writeBundle(ArrayRef<BundleEntry> Entries, raw_ostream &OS) {
  uint64_t Offset = BundleMagic.size() + sizeof(uint64_t);
  for (const BundleEntry &Entry : Entries)
    Offset += 3 * sizeof(uint64_t) + TargetPrefix.size() + Entry.Chip.size();

  support::endian::Writer Writer(OS, endianness::little);
  OS << BundleMagic;
  Writer.write<uint64_t>(Entries.size());
  for (auto [Chip, CodeObject] : Entries) {
    Offset = alignTo(Offset, BundleAlignment);
    Writer.write<uint64_t>(
        {Offset, CodeObject.size(), TargetPrefix.size() + Chip.size()});
    OS << TargetPrefix << Chip;
    Offset += CodeObject.size();
  }
  for (const BundleEntry &Entry : Entries)
    OS.write_zeros(offsetToAlignment(OS.tell(), Align(BundleAlignment)))
        << Entry.CodeObject;
}

/// Reads the bundle at the start of \p Bytes and returns its size.
static Expected<uint64_t> readBundle(StringRef Bytes,
                                     std::vector<BundleEntry> &Entries) {
  DataExtractor Data(Bytes, /*IsLittleEndian=*/true, /*AddressSize=*/8);
  DataExtractor::Cursor Cursor(BundleMagic.size());
  uint64_t End = 0;
  bool Complete = true;
  for (uint64_t Left = Data.getU64(Cursor); Left && Cursor; --Left) {
    uint64_t Offset = Data.getU64(Cursor);
    uint64_t Size = Data.getU64(Cursor);
    StringRef Target = Data.getBytes(Cursor, Data.getU64(Cursor));
    StringRef Contents = Bytes.substr(Offset, Size);
    Complete &= Contents.size() == Size;
    End = std::max(End, Offset + Size);
    if (Target.contains("amdgcn"))
      Entries.push_back({Target.substr(Target.find("gfx")), Contents});
  }
  if (errorToBool(Cursor.takeError()) || !Complete)
    return createStringError("the fat binary is truncated");
  return std::max(End, Cursor.tell());
}

Expected<std::vector<BundleEntry>> warpwave::readBundles(StringRef Bytes) {
  std::vector<BundleEntry> Entries;
  while (!(Bytes = Bytes.substr(Bytes.find(BundleMagic))).empty()) {
    Expected<uint64_t> Size = readBundle(Bytes, Entries);
    if (!Size)
      return Size.takeError();
    Bytes = Bytes.substr(*Size);
  }
  return Entries;
}
