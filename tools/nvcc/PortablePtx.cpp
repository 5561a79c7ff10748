//===- PortablePtx.cpp - The output of -ptx -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PortablePtx.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/Compression.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace warpwave;

static constexpr StringLiteral Directive = "\n.warpwave ";
static constexpr unsigned Format = 1;
static constexpr size_t LineLength = 76;

/// zlib never shrinks data by more than this.
static constexpr size_t MaxCompression = 1032;

void nvcc::writePortablePtx(StringRef Bitcode, unsigned Architecture,
                            raw_ostream &OS) {
  OS << "// Device code for AMD GPUs. Only Warpwave loads it.\n\n"
     << ".version 9.0\n.target sm_" << Architecture << "\n.address_size 64\n"
     << Directive << Format << ", " << Bitcode.size() << "\n";
  SmallVector<uint8_t> Compressed;
  compression::zlib::compress(arrayRefFromStringRef(Bitcode), Compressed,
                              compression::zlib::BestSpeedCompression);
  std::string Encoded = encodeBase64(Compressed);
  for (size_t Start = 0; Start < Encoded.size(); Start += LineLength)
    OS << StringRef(Encoded).substr(Start, LineLength) << "\n";
}

bool nvcc::isPortablePtx(StringRef Text) { return Text.contains(Directive); }

static Error readPayload(StringRef Text, SmallVectorImpl<uint8_t> &Bitcode) {
  auto Damaged = [] {
    return createStringError("the encoded device code is damaged or truncated");
  };
  StringRef Rest = Text.split(Directive).second;
  unsigned FileFormat;
  size_t Size;
  if (Rest.consumeInteger(10, FileFormat))
    return Damaged();
  if (FileFormat != Format)
    return createStringError("format " + Twine(FileFormat) +
                             " is from a newer Warpwave");
  if (!Rest.consume_front(", ") || Rest.consumeInteger(10, Size) ||
      Size > Rest.size() * MaxCompression)
    return Damaged();

  // Programs that store PTX keep its terminating NUL.
  std::string Encoded = Rest.rtrim('\0').str();
  erase_if(Encoded, isSpace);
  std::vector<char> Compressed;
  if (errorToBool(decodeBase64(Encoded, Compressed)) ||
      errorToBool(compression::zlib::decompress(
          arrayRefFromStringRef({Compressed.data(), Compressed.size()}),
          Bitcode, Size)))
    return Damaged();
  return Error::success();
}

Error nvcc::decodePortablePtx(StringRef Text, StringRef Chip, raw_ostream &OS) {
  SmallVector<uint8_t> Bitcode;
  if (Error Err = readPayload(Text, Bitcode))
    return Err;
  LLVMContext Context;
  auto Parsed = parseBitcodeFile({toStringRef(Bitcode), "ptx"}, Context);
  if (!Parsed)
    return Parsed.takeError();
  for (Function &F : **Parsed) {
    if (!F.hasFnAttribute("target-cpu"))
      continue;
    F.addFnAttr("target-cpu", Chip);
    F.removeFnAttr("target-features");
  }
  WriteBitcodeToFile(**Parsed, OS);
  return Error::success();
}

std::optional<unsigned> nvcc::findPtxArchitecture(StringRef Text) {
  SmallVector<StringRef> Groups;
  unsigned Number;
  if (Regex("(^|\r)[ \t]*\\.target[ \t]+sm_([0-9]+)", Regex::Newline)
          .match(Text, &Groups) &&
      to_integer(Groups[2], Number, 10))
    return Number;
  return std::nullopt;
}
