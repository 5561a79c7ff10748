//===- CodeObject.cpp - Reading code objects and bundles ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/CodeObject.h"

#include "Abi/GridPiece.h"
#include "core/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/MsgPackDocument.h"
#include "llvm/Object/ELF.h"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace llvm;
using namespace warpwave;

using ElfFile = object::ELF64LEFile;

constexpr std::string_view ElfMagic = "\177ELF";
constexpr std::string_view BundleMagic = "__CLANG_OFFLOAD_BUNDLE__";
/// The record that a program registers. It points at a bundle.
constexpr std::string_view WrapperMagic = "FPIH";
constexpr std::string_view NvidiaMagics[] = {"\x50\xed\x55\xba",
                                             "\xb1\x43\x62\x46"};

static void requireSound(bool Condition, const char *Cause) {
  require(Condition, cudaErrorInvalidKernelImage, Cause);
}

template <class T> static T orFail(Expected<T> Value) {
  if (!Value)
    fail(cudaErrorInvalidKernelImage, "the code object is damaged: %s",
         toString(Value.takeError()).c_str());
  return std::move(*Value);
}

[[noreturn]] static void refuseNvidiaCode() {
  failAloud(cudaErrorNoKernelImageForDevice,
            "this is machine code for NVIDIA GPUs, which cannot run on AMD's. "
            "Compile its source with Warpwave's nvcc, or load its PTX");
}

static std::string_view slice(std::string_view Image, uint64_t Offset,
                              uint64_t Size) {
  requireSound(Offset <= Image.size() && Size <= Image.size() - Offset,
               "the image is cut short");
  return Image.substr(Offset, Size);
}

/// Bytes at an address that a damaged image may have made up. The kernel
/// reports a bad address, where a read would crash.
static std::string_view sliceOfMemory(const char *Image, uint64_t Offset,
                                      uint64_t Size) {
  requireSound(Offset < 1ull << 31 && Size < 1ull << 31,
               "the image claims to be larger than 2 GiB");
  int File = memfd_create("probe", MFD_CLOEXEC);
  bool Readable = syscall(SYS_write, File, Image + Offset, Size) == long(Size);
  close(File);
  requireSound(Readable, "the image is cut short");
  return {Image + Offset, Size};
}

/// Gives a checked part of an image.
using Slicer = function_ref<std::string_view(uint64_t Offset, uint64_t Size)>;

namespace {
struct BundleEntry {
  uint64_t Offset, Size;
  /// Empty for the host's entry.
  StringRef Target;
};
} // namespace

static std::vector<BundleEntry> readBundle(Slicer Slice) {
  uint64_t Position = BundleMagic.size();
  auto Take = [&](uint64_t Size) {
    return Slice(std::exchange(Position, Position + Size), Size);
  };
  auto Number = [&] { return support::endian::read64le(Take(8).data()); };
  uint64_t Count = Number();
  requireSound(Count && Count < 1024, "the bundle's table is damaged");
  std::vector<BundleEntry> Entries(Count);
  for (BundleEntry &Entry : Entries)
    Entry = {Number(), Number(),
             StringRef(Take(Number())).split("amdhsa--").second};
  return Entries;
}

std::string_view warpwave::measureImage(const void *Image) {
  const char *Start = static_cast<const char *>(Image);
  require(Start, "the image is null");
  auto StartsWith = [&](std::string_view Magic) {
    return !strncmp(Start, Magic.data(), Magic.size());
  };
  auto Slice = [&](uint64_t Offset, uint64_t Size) {
    return sliceOfMemory(Start, Offset, Size);
  };

  if (StartsWith(WrapperMagic))
    return measureImage(static_cast<const void *const *>(Image)[1]);
  if (StartsWith(BundleMagic)) {
    uint64_t End = 0;
    for (const BundleEntry &Entry : readBundle(Slice))
      End = std::max(End, Entry.Offset + Entry.Size);
    return Slice(0, End);
  }
  if (StartsWith(ElfMagic)) {
    // The linker puts the table of sections last.
    ELF::Elf64_Ehdr Header;
    memcpy(&Header, Slice(0, sizeof Header).data(), sizeof Header);
    if (Header.e_machine == ELF::EM_CUDA)
      refuseNvidiaCode();
    return Slice(0, Header.e_shoff +
                        uint64_t(Header.e_shnum) * Header.e_shentsize);
  }
  return Start;
}

static bool isNvidiaFatBinary(std::string_view Image) {
  return any_of(NvidiaMagics, [&](std::string_view Magic) {
    return Image.starts_with(Magic);
  });
}

bool warpwave::isText(std::string_view Image) {
  return !Image.starts_with(ElfMagic) && !Image.starts_with(BundleMagic) &&
         !isNvidiaFatBinary(Image);
}

/// Whether code for `Built` runs on a device: the chips are the same, and the
/// device has each setting that the code asks for, such as xnack-.
static bool runsOn(StringRef Built, StringRef Target) {
  return all_of(split(Built, ':'), [&](StringRef Part) {
    return is_contained(split(Target, ':'), Part);
  });
}

[[noreturn]] static void failOnTarget(ArrayRef<StringRef> Built,
                                      StringRef Target) {
  std::string Chip = Target.split(':').first.str();
  failAloud(cudaErrorNoKernelImageForDevice,
            "the GPU is a %s, but the code was built for %s. Add "
            "--offload-arch=%s to nvcc's flags",
            Chip.c_str(), Built.empty() ? "no chip" : join(Built, ", ").c_str(),
            Chip.c_str());
}

CodeObject warpwave::selectCodeObject(std::string_view Image,
                                      std::string_view Target) {
  if (isNvidiaFatBinary(Image))
    refuseNvidiaCode();
  if (!Image.starts_with(BundleMagic)) {
    CodeObject Only{std::string(Image)};
    if (!runsOn(Only.Target, Target))
      failOnTarget({Only.Target}, Target);
    return Only;
  }
  auto Slice = [&](uint64_t Offset, uint64_t Size) {
    return slice(Image, Offset, Size);
  };
  std::vector<StringRef> Built;
  for (const BundleEntry &Entry : readBundle(Slice)) {
    if (Entry.Target.empty())
      continue;
    if (runsOn(Entry.Target, Target))
      return CodeObject(std::string(Slice(Entry.Offset, Entry.Size)));
    Built.push_back(Entry.Target);
  }
  failOnTarget(Built, Target);
}

static msgpack::DocNode field(msgpack::DocNode Map, StringRef Key,
                              msgpack::Type Wanted) {
  requireSound(Map.isMap(), "the kernels' metadata are damaged");
  msgpack::DocNode Value = Map.getMap()[Key];
  requireSound(!Value.isEmpty() && Value.getKind() == Wanted,
               "the kernels' metadata are damaged");
  return Value;
}

static bool isGridPiece(msgpack::DocNode Argument) {
  msgpack::DocNode Name = Argument.getMap()[".name"];
  return !Name.isEmpty() && Name.isString() &&
         Name.getString() == GridPiece::ParameterName;
}

static KernelInfo readKernel(msgpack::DocNode Kernel) {
  auto Number = [](msgpack::DocNode Map, StringRef Key) {
    return field(Map, Key, msgpack::Type::UInt).getUInt();
  };
  KernelInfo Info;
  Info.SharedBytes = Number(Kernel, ".group_segment_fixed_size");
  Info.ScratchBytes = Number(Kernel, ".private_segment_fixed_size");
  Info.Registers = Number(Kernel, ".vgpr_count");
  Info.MaxThreads = Number(Kernel, ".max_flat_workgroup_size");
  if (msgpack::DocNode Block = Kernel.getMap()[".reqd_workgroup_size"];
      !Block.isEmpty() && Block.isArray())
    for (auto [To, From] :
         llvm::zip(Info.OnlyBlock.emplace(), Block.getArray())) {
      requireSound(From.getKind() == msgpack::Type::UInt,
                   "the kernels' metadata are damaged");
      To = From.getUInt();
    }
  msgpack::DocNode Arguments = Kernel.getMap()[".args"];
  if (Arguments.isEmpty() || !Arguments.isArray())
    return Info;
  for (msgpack::DocNode Argument : Arguments.getArray()) {
    if (field(Argument, ".value_kind", msgpack::Type::String)
            .getString()
            .starts_with("hidden_"))
      continue;
    Info.TakesPiece = isGridPiece(Argument);
    if (Info.TakesPiece)
      break;
    auto [Offset, Size] = Info.Parameters.emplace_back(
        Number(Argument, ".offset"), Number(Argument, ".size"));
    Info.ParameterBytes = std::max(Info.ParameterBytes, Offset + Size);
  }
  return Info;
}

static void readMetadata(const ElfFile &File, const ElfFile::Elf_Shdr &Section,
                         CodeObject &Result) {
  StringRef Packed;
  Error Problem = Error::success();
  for (const ElfFile::Elf_Note &Note : File.notes(Section, Problem))
    if (Note.getType() == ELF::NT_AMDGPU_METADATA)
      Packed = Note.getDescAsStringRef(Section.sh_addralign);
  msgpack::Document Metadata;
  requireSound(!errorToBool(std::move(Problem)) &&
                   Metadata.readFromBlob(Packed, /*Multi=*/false),
               "the kernels' metadata are damaged");
  Result.Target =
      field(Metadata.getRoot(), "amdhsa.target", msgpack::Type::String)
          .getString()
          .split("amdhsa--")
          .second;
  msgpack::DocNode Kernels =
      field(Metadata.getRoot(), "amdhsa.kernels", msgpack::Type::Array);
  for (msgpack::DocNode Kernel : Kernels.getArray())
    Result.Kernels
        [field(Kernel, ".name", msgpack::Type::String).getString().str()] =
        readKernel(Kernel);
}

static void readVariables(const ElfFile &File, const ElfFile::Elf_Shdr &Table,
                          CodeObject &Result) {
  StringRef Names = orFail(File.getStringTableForSymtab(Table));
  for (const ElfFile::Elf_Sym &Symbol : orFail(File.symbols(&Table))) {
    StringRef Name = orFail(Symbol.getName(Names));
    if (Symbol.getType() != ELF::STT_OBJECT || Symbol.isUndefined() ||
        Name.ends_with(".kd"))
      continue;
    Result.Variables[Name.str()] = {Symbol.st_value, Symbol.st_size};
    if (Name == "__warpwave_cuda_arch") {
      uint64_t Offset =
          orFail(File.toMappedAddr(Symbol.st_value)) - File.base();
      Result.CudaArch =
          support::endian::read32le(slice(Result.Bytes, Offset, 4).data());
    }
  }
}

CodeObject::CodeObject(std::string Given) : Bytes(std::move(Given)) {
  requireSound(Bytes.starts_with(ElfMagic), "this is no code object");
  ElfFile File = orFail(ElfFile::create(Bytes));
  if (File.getHeader().e_machine == ELF::EM_CUDA)
    refuseNvidiaCode();
  requireSound(File.getHeader().e_machine == ELF::EM_AMDGPU &&
                   File.getHeader().e_type == ELF::ET_DYN,
               "this is no linked code object for an AMD GPU");
  for (const ElfFile::Elf_Phdr &Segment : orFail(File.program_headers()))
    (void)orFail(File.getSegmentContents(Segment));
  for (const ElfFile::Elf_Shdr &Section : orFail(File.sections())) {
    orFail(File.getSectionName(Section));
    if (Section.sh_type != ELF::SHT_NOBITS)
      (void)orFail(File.getSectionContents(Section));
    if (Section.sh_type == ELF::SHT_NOTE)
      readMetadata(File, Section, *this);
    else if (Section.sh_type == ELF::SHT_DYNSYM)
      readVariables(File, Section, *this);
  }
  requireSound(!Target.empty(), "the code object has no metadata");
}
