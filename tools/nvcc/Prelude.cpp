//===- Prelude.cpp - The precompiled prelude ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Half of a small compilation goes into the prelude. The cache has two files
// for each command: a manifest of the headers that it reads, and their
// precompiled form. The second's name depends on the state of each header in
// the first, so a stale one is never found.
//
//===----------------------------------------------------------------------===//

#include "Prelude.h"

#include "common/Toolkit.h"
#include "support/CacheFolder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace warpwave;
using namespace warpwave::nvcc;

/// Room for about 50 sets of flags.
constexpr uint64_t MaxCacheBytes = 512 << 20;

std::string nvcc::getPrelude() {
  return inToolkit("include/warpwave/detail/prelude.h");
}

/// The user's own forced headers belong to the source, and options for Clang
/// may do anything.
static bool canPrecompile(const CommandLine &Options, const Strings &Side) {
  if (Options.has(OPT_no_precompiled_headers, OPT_dryrun, OPT_rtc, OPT_Xclang))
    return false;
  return none_of(Side, [](StringRef Flag) {
    return Flag.starts_with("-include") || Flag.starts_with("-imacros") ||
           Flag.starts_with("-Wp,") || Flag == "-Xpreprocessor";
  });
}

static Strings findIncludeFolders(const Strings &Side) {
  Strings Folders;
  for (auto [Flag, Value] : zip(Side, drop_begin(Side)))
    if (Flag == "-I" || Flag == "-isystem" || Flag == "-idirafter")
      Folders.push_back(Value);
  for (StringRef Flag : Side)
    if (Flag.consume_front("-I") && !Flag.empty())
      Folders.emplace_back(Flag);
  for (const char *Variable : {"CPATH", "CPLUS_INCLUDE_PATH"})
    if (std::optional<std::string> List = sys::Process::GetEnv(Variable))
      for (StringRef Folder : split(*List, ':'))
        Folders.emplace_back(Folder.empty() ? "." : Folder);
  return Folders;
}

/// A header that is added to \p Folder may hide a standard one.
static std::string describeIncludeFolder(StringRef Folder) {
  SmallString<128> Real;
  if (sys::fs::real_path(Folder, Real))
    return "";
  Strings Names;
  std::error_code EC;
  for (sys::fs::directory_iterator Entry(Real, EC), End; !EC && Entry != End;
       Entry.increment(EC))
    if (is_contained({"", ".h"}, sys::path::extension(Entry->path())))
      Names.push_back(Entry->path());
  sort(Names);
  return join(Names, "\n");
}

static std::string describeFile(const Twine &File) {
  sys::fs::file_status Status;
  if (sys::fs::status(File, Status))
    return "";
  return utostr(Status.getSize()) + " " +
         utostr(Status.getLastModificationTime().time_since_epoch().count());
}

/// All that decides which headers \p Side reads, and what it makes of them.
static Strings describeCommand(const Strings &Side) {
  Strings Key = Side;
  for (const std::string &Folder : findIncludeFolders(Side))
    Key.push_back(describeIncludeFolder(Folder));
  Key.push_back(describeFile(Side.front()));
  for (const char *File :
       {"bin/nvcc", "share/warpwave/warpwave.cfg",
        "lib64/warpwave/WarpwaveClang.so", "lib64/warpwave/clang"})
    Key.push_back(describeFile(inToolkit(File)));
  return Key;
}

/// A manifest has the hash of the precompiled file, then a header on each line.
static std::string locatePrecompiled(const CacheFolder &Cache,
                                     StringRef Manifest) {
  Strings Key = {Manifest.str()};
  for (StringRef Header : split(Manifest.split('\n').second, '\n'))
    Key.push_back(describeFile(Header));
  return Cache.locate(Key);
}

static std::string contentsOf(const Twine &File) {
  auto Buffer = MemoryBuffer::getFile(File);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

static std::optional<std::string> lookUp(const CacheFolder &Cache,
                                         const std::string &ManifestFile) {
  std::string Manifest = contentsOf(ManifestFile);
  std::string File = locatePrecompiled(Cache, Manifest);
  if (!CacheFolder::markUsed(ManifestFile) || !CacheFolder::markUsed(File) ||
      !Manifest.starts_with(hashOf(contentsOf(File))))
    return std::nullopt;
  return File;
}

/// Files get their names only when whole, as other processes share the cache.
static void precompile(Compilation &C, Strings Side, const CacheFolder &Cache,
                       const std::string &ManifestFile) {
  SmallString<128> Unique;
  sys::fs::createUniquePath(ManifestFile + "-%%%%%%%%", Unique,
                            /*MakeAbsolute=*/false);
  std::string Draft(Unique), Headers = Draft + ".headers";
  FileRemover RemoveDraft(Draft), RemoveHeaders(Headers);
  append(Side, {"-fuse-cuid=none", "-S", "-Xclang", "-emit-pch", "-Xclang",
                "-sys-header-deps", "-Xclang", "-header-include-file",
                "-Xclang", Headers, getPrelude(), "-o", Draft});
  if (!C.Steps.attempt(Side))
    return;
  std::string Manifest = hashOf(contentsOf(Draft)) + "\n" + contentsOf(Headers);
  (void)sys::fs::rename(Draft, locatePrecompiled(Cache, Manifest));
  consumeError(writeToOutput(ManifestFile, [&](raw_ostream &OS) {
    OS << Manifest;
    return Error::success();
  }));
  Cache.prune();
}

std::optional<std::string> nvcc::findPrecompiledPrelude(Compilation &C,
                                                        const Strings &Side) {
  SmallString<128> Root;
  if (!canPrecompile(C.Options, Side) || !sys::path::cache_directory(Root))
    return std::nullopt;
  std::optional<CacheFolder> Cache =
      CacheFolder::open((Root + "/warpwave/preludes").str(), MaxCacheBytes);
  if (!Cache)
    return std::nullopt;

  std::string ManifestFile = Cache->locate(describeCommand(Side));
  if (std::optional<std::string> File = lookUp(*Cache, ManifestFile))
    return File;
  precompile(C, Side, *Cache, ManifestFile);
  return lookUp(*Cache, ManifestFile);
}
