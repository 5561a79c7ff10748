//===- CodeObject.cpp - An AMDGPU ELF file in memory ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/CodeObject.h"

#include "Decode/Program.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Object/ELFObjectFile.h"

using namespace llvm;
using namespace llvm::ELF;
using namespace llvm::object;

namespace warpwave::sim {
namespace {

/// The loaded objects, by address.
struct Registry {
  std::mutex Mutex;
  std::map<uint64_t, std::weak_ptr<CodeObject>, std::greater<>> Objects;
};

constexpr uint64_t MaxImageBytes = Chip::MemoryBytes;

} // namespace

static const ELF64LEFile &elfOf(const ELFObjectFileBase &File) {
  return cast<ELF64LEObjectFile>(File).getELFFile();
}

CodeObject::CodeObject(uint64_t FileBytes, const Chip &Model)
    : Model(Model), Contents(FileBytes, 0) {}

CodeObject::~CodeObject() {
  if (!Image)
    return;
  auto &Loaded = immortal<Registry>();
  std::lock_guard Lock(Loaded.Mutex);
  Loaded.Objects.erase(Image->address());
}

Expected<std::shared_ptr<CodeObject>>
CodeObject::load(StringRef Elf, const Chip &Model,
                 const StringMap<uint64_t> &Externals) {
  auto Object = std::make_shared<CodeObject>(Elf.size(), Model);
  if (Error E = Object->parse(Elf))
    return E;
  if (Error E = Object->loadSegments())
    return E;
  if (Error E = Object->readSymbols())
    return E;
  if (Error E = Object->relocate(Externals))
    return E;
  auto &Loaded = immortal<Registry>();
  std::lock_guard Lock(Loaded.Mutex);
  Loaded.Objects[Object->Image->address()] = Object;
  return Object;
}

std::shared_ptr<CodeObject> CodeObject::containing(uint64_t Address,
                                                   uint64_t Bytes) {
  auto &Loaded = immortal<Registry>();
  std::shared_ptr<CodeObject> Object;
  {
    std::lock_guard Lock(Loaded.Mutex);
    if (auto It = Loaded.Objects.lower_bound(Address);
        It != Loaded.Objects.end())
      Object = It->second.lock();
  }
  if (Object &&
      Address - Object->Image->address() <= Object->Image->size() - Bytes)
    return Object;
  return nullptr;
}

Error CodeObject::parse(StringRef Elf) {
  if (!Contents)
    return createStringError("out of memory");
  copy(Elf, toPointer(Contents.address()));
  StringRef Bytes(toPointer(Contents.address()), Elf.size());
  auto Parsed =
      ELF64LEObjectFile::create(MemoryBufferRef(Bytes, "code object"));
  if (!Parsed)
    return Parsed.takeError();
  File = std::make_unique<ELF64LEObjectFile>(std::move(*Parsed));
  const ELF64LE::Ehdr &Header = elfOf(*File).getHeader();
  if (!Header.checkMagic() || Header.e_machine != EM_AMDGPU ||
      Header.e_type != ET_DYN)
    return createStringError("it is not a linked AMDGPU ELF file");
  if (!is_contained({Model.ElfMachine, Model.GenericMachine},
                    Header.e_flags & EF_AMDGPU_MACH))
    return createStringError("it was not compiled for " + Model.Name);
  return Error::success();
}

Error CodeObject::loadSegments() {
  auto Headers = elfOf(*File).program_headers();
  if (!Headers)
    return Headers.takeError();
  auto Segments = make_filter_range(
      *Headers, [](const ELF64LE::Phdr &P) { return P.p_type == PT_LOAD; });

  uint64_t Size = PageBytes;
  for (const ELF64LE::Phdr &P : Segments) {
    if (P.p_filesz > P.p_memsz || P.p_memsz > MaxImageBytes ||
        P.p_vaddr > MaxImageBytes)
      return createStringError("a segment has an impossible size");
    Size = std::max<uint64_t>(Size, P.p_vaddr + P.p_memsz);
  }
  if (!Image.emplace(Size, EveryoneReads))
    return createStringError("out of memory");

  for (const ELF64LE::Phdr &P : Segments) {
    auto Segment = elfOf(*File).getSegmentContents(P);
    if (!Segment)
      return Segment.takeError();
    uint64_t Address = Image->address() + P.p_vaddr;
    copy(*Segment, toPointer<uint8_t>(Address));
    if (P.p_flags & PF_X) {
      CodeBegin = Address;
      CodeEnd = Address + P.p_filesz;
    } else {
      // The host sets constants with a copy kernel, so they are writable too.
      PageTable::set(Address, P.p_memsz, EveryoneWrites);
    }
  }
  return Error::success();
}

Error CodeObject::readSymbols() {
  for (ELFSymbolRef Entry : File->getDynamicSymbolIterators()) {
    StringRef Name;
    uint64_t Offset;
    section_iterator Section = File->section_end();
    if (Error E = Entry.getName().moveInto(Name))
      return E;
    if (Error E = Entry.getValue().moveInto(Offset))
      return E;
    if (Error E = Entry.getSection().moveInto(Section))
      return E;
    if (Section == File->section_end() || Entry.getELFType() != STT_OBJECT)
      continue;
    if (Offset > Image->size() || Entry.getSize() > Image->size() - Offset)
      return createStringError("the symbol '" + Name + "' lies outside it");
    Exports.push_back({Name.str(), Image->address() + Offset, Entry.getSize(),
                       !(ELFSectionRef(*Section).getFlags() & SHF_WRITE)});
  }
  return Error::success();
}

/// The address that a relocation's symbol stands for.
static Expected<uint64_t> resolve(const RelocationRef &Relocation,
                                  uint64_t Base,
                                  const StringMap<uint64_t> &Externals) {
  if (Relocation.getType() == R_AMDGPU_RELATIVE64)
    return Base;
  symbol_iterator Target = Relocation.getSymbol();
  if (Target == Relocation.getObject()->symbol_end())
    return 0;
  uint32_t Flags;
  uint64_t Offset;
  StringRef Name;
  if (Error E = Target->getFlags().moveInto(Flags))
    return E;
  if (Error E = Target->getValue().moveInto(Offset))
    return E;
  if (Error E = Target->getName().moveInto(Name))
    return E;
  if (!(Flags & SymbolRef::SF_Undefined))
    return Base + Offset;
  if (Externals.contains(Name) || Flags & SymbolRef::SF_Weak)
    return Externals.lookup(Name);
  return createStringError("the symbol '" + Name + "' is undefined");
}

Error CodeObject::relocate(const StringMap<uint64_t> &Externals) {
  for (ELFSectionRef Section : File->sections()) {
    if (Section.getType() != SHT_RELA || !(Section.getFlags() & SHF_ALLOC))
      continue;
    // Iterating treats a malformed table as fatal, so check it first.
    const ELF64LE::Shdr *Header =
        cast<ELF64LEObjectFile>(*File).getSection(Section.getRawDataRefImpl());
    if (Error E = elfOf(*File).relas(*Header).takeError())
      return E;
    if (Error E = elfOf(*File).getSection(Header->sh_link).takeError())
      return E;

    for (ELFRelocationRef Relocation : Section.relocations()) {
      uint64_t Value;
      if (Error E =
              resolve(Relocation, Image->address(), Externals).moveInto(Value))
        return E;
      Value += cantFail(Relocation.getAddend());
      if (Relocation.getOffset() > Image->size() - sizeof(Value))
        return createStringError("a relocation lies outside it");
      char *Place = toPointer(Image->address() + Relocation.getOffset());
      switch (Relocation.getType()) {
      case R_AMDGPU_ABS64:
      case R_AMDGPU_RELATIVE64:
        support::endian::write64le(Place, Value);
        break;
      case R_AMDGPU_ABS32:
      case R_AMDGPU_ABS32_LO:
        support::endian::write32le(Place, Lo_32(Value));
        break;
      case R_AMDGPU_ABS32_HI:
        support::endian::write32le(Place, Hi_32(Value));
        break;
      default:
        return createStringError("it has a relocation of type " +
                                 Twine(Relocation.getType()));
      }
    }
  }
  return Error::success();
}

ArrayRef<uint8_t> CodeObject::codeAt(uint64_t Address) const {
  if (Address < CodeBegin || Address >= CodeEnd || Address % 4)
    return {};
  return {toPointer<uint8_t>(Address), CodeEnd - Address};
}

Program &CodeObject::program(unsigned WaveSize, bool CollectStatistics) {
  std::lock_guard Lock(Mutex);
  std::unique_ptr<Program> &Entry = Programs[WaveSize];
  if (!Entry)
    Entry = std::make_unique<Program>(*this, WaveSize, CollectStatistics);
  return *Entry;
}

std::pair<StringRef, uint64_t> CodeObject::symbolAt(uint64_t Address) const {
  uint64_t Offset = Address - Image->address();
  for (auto Table : {File->getDynamicSymbolIterators(), File->symbols()})
    for (ELFSymbolRef Entry : Table) {
      std::optional<uint64_t> Start = expectedToOptional(Entry.getValue());
      if (Start && Offset - *Start < Entry.getSize())
        return {expectedToOptional(Entry.getName()).value_or("?"),
                Offset - *Start};
    }
  return {"?", Offset};
}

SmallVector<std::string> CodeObject::sourceLines(uint64_t Address) const {
  auto Ignore = [](Error E) { consumeError(std::move(E)); };
  std::unique_ptr<DWARFContext> Dwarf =
      DWARFContext::create(*File, DWARFContext::ProcessDebugRelocations::Ignore,
                           nullptr, "", Ignore, Ignore);
  DIInliningInfo Frames = Dwarf->getInliningInfoForAddress(
      {Address - Image->address()},
      DILineInfoSpecifier::FileLineInfoKind::RelativeFilePath);
  SmallVector<std::string> Lines;
  for (unsigned I = 0; I < Frames.getNumberOfFrames(); ++I)
    if (const DILineInfo &Frame = Frames.getFrame(I); Frame.Line)
      Lines.push_back(
          formatv("{0}:{1}:{2}", Frame.FileName, Frame.Line, Frame.Column));
  return Lines;
}

} // namespace warpwave::sim
