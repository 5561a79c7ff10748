//===- Driver.cpp - From nvcc's inputs to its outputs ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver.h"
#include "DeviceLinker.h"
#include "HostTools.h"
#include "SourceCompiler.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace warpwave;
using namespace warpwave::nvcc;

namespace {
class Driver {
public:
  Driver(Compilation &C, std::vector<Input> Inputs)
      : C(C), Options(C.Options), Inputs(std::move(Inputs)) {}

  Error run();
  std::string getProgram() const { return getOutput("a.out"); }

private:
  std::string inOutputFolder(const Twine &Path) const;
  std::string getOutput(const Twine &Default) const;
  ImageForm getImageForm() const;

  Error compileEach(const opt::Option &Mode);
  Error compile(const opt::Option &Mode, const Input &Source);
  Expected<Strings> makeObjects();
  Error addDeviceCode(DeviceLinker &Linker, ArrayRef<std::string> Objects);
  Error linkDeviceCode();
  Error linkProgram();
  Error makeLibrary();

  Compilation &C;
  const CommandLine &Options;
  std::vector<Input> Inputs;
  CudaCommands Clang;
};
} // namespace

static bool isSource(const Input &File) {
  return is_contained({InputKind::Cuda, InputKind::C, InputKind::Cxx},
                      File.Kind);
}

static bool isDeviceCode(const Input &File) {
  return File.Kind == InputKind::Ptx || File.Kind == InputKind::DeviceBinary;
}

std::string Driver::inOutputFolder(const Twine &Path) const {
  if (!Options.has(OPT_output_directory) || sys::path::is_absolute(Path))
    return Path.str();
  return (Options.get(OPT_output_directory) + "/" + Path).str();
}

std::string Driver::getOutput(const Twine &Default) const {
  return Options.has(OPT_output) ? Options.get(OPT_output).str()
                                 : inOutputFolder(Default);
}

ImageForm Driver::getImageForm() const {
  return Options.has(OPT_fatbin) ? ImageForm::FatBinary : ImageForm::Cubin;
}

Error Driver::compile(const opt::Option &Mode, const Input &Source) {
  unsigned ID = Mode.getID();
  bool IsImage = ID == OPT_cubin || ID == OPT_fatbin;
  if (IsImage && Source.Kind == InputKind::Ptx) {
    DeviceLinker Linker(C);
    if (Error Err = Linker.add(Source))
      return Err;
    return Linker.makeDeviceImage(
        getImageForm(), getOutput(Source.getStem() + "." + Mode.getName()));
  }
  bool DeviceOnly = IsImage || ID == OPT_ptx || ID == OPT_assembly;
  if (DeviceOnly ? Source.Kind != InputKind::Cuda : !isSource(Source))
    return createStringError("--" + Mode.getName() + " cannot take '" +
                             Source.Path + "', which is not a " +
                             (DeviceOnly ? "CUDA source" : "source file"));

  SourceCompiler Compiler(C, Clang, Source);
  std::string Product;
  auto NameProduct = [&](const Twine &Suffix) -> const std::string & {
    return Product = getOutput(Source.getStem() + "." + Suffix);
  };
  auto Make = [&] {
    switch (ID) {
    case OPT_M:
    case OPT_MM:
      Product = inOutputFolder(Source.getStem() + ".o");
      return Compiler.scan();
    case OPT_preprocess:
      NameProduct("o");
      return Compiler.preprocess(Options.get(OPT_output, "-").str());
    case OPT_ptx:
      return Compiler.makePtx(NameProduct("ptx"));
    case OPT_assembly:
      return Compiler.makeAssembly(NameProduct("s"));
    case OPT_cubin:
    case OPT_fatbin:
      return Compiler.makeDeviceImage(getImageForm(),
                                      NameProduct(Mode.getName()));
    default:
      return Compiler.makeObject(NameProduct("o"));
    }
  };
  if (Error Err = Make())
    return Err;
  return Compiler.writeRule(Product);
}

Error Driver::compileEach(const opt::Option &Mode) {
  if (Inputs.empty())
    return createStringError("no input files");
  if (Inputs.size() > 1 && Options.has(OPT_output))
    return createStringError("--" + Mode.getName() +
                             " makes a file for each input, so -o takes only "
                             "one input");
  for (const Input &Source : Inputs)
    if (Error Err = compile(Mode, Source))
      return Err;
  return Error::success();
}

/// The file that the host's linker takes for each input, or nothing.
Expected<Strings> Driver::makeObjects() {
  Strings Objects;
  for (const Input &File : Inputs) {
    if (!isSource(File)) {
      Objects.push_back(isDeviceCode(File) ? "" : File.Path);
      continue;
    }
    Objects.push_back(C.Steps.makeTemporary(File.getStem() + ".o"));
    SourceCompiler Compiler(C, Clang, File);
    if (Error Err = Compiler.makeObject(Objects.back()))
      return Err;
    if (Error Err = Compiler.writeRule(getOutput(File.getStem() + ".o")))
      return Err;
  }
  return Objects;
}

Error Driver::addDeviceCode(DeviceLinker &Linker,
                            ArrayRef<std::string> Objects) {
  std::vector<Input> Files;
  for (auto [File, Object] : zip_equal(Inputs, Objects))
    Files.push_back(isSource(File) ? Input{Object, InputKind::Linkable} : File);
  for (const std::string &Library : findStaticLibraries(Options))
    Files.push_back({Library, InputKind::Linkable});
  for (const Input &File : Files)
    if (Error Err = Linker.add(File))
      return Err;
  return Error::success();
}

Error Driver::linkDeviceCode() {
  Expected<Strings> Objects = makeObjects();
  if (!Objects)
    return Objects.takeError();
  DeviceLinker Linker(C);
  if (Error Err = addDeviceCode(Linker, *Objects))
    return Err;
  if (const opt::Arg *Form = Options.getLast(OPT_cubin, OPT_fatbin))
    return Linker.makeDeviceImage(
        getImageForm(), getOutput("a_dlink." + Form->getOption().getName()));
  return Linker.makeObject(getOutput("a_dlink.o"));
}

Error Driver::linkProgram() {
  Expected<Strings> Objects = makeObjects();
  if (!Objects)
    return Objects.takeError();
  DeviceLinker Linker(C);
  if (!Options.has(OPT_no_device_link))
    if (Error Err = addDeviceCode(Linker, *Objects))
      return Err;
  if (Linker.hasWork()) {
    Objects->push_back(C.Steps.makeTemporary("a_dlink.o"));
    if (Error Err = Linker.makeObject(Objects->back()))
      return Err;
  }
  return linkHostCode(C, *Objects, getProgram());
}

Error Driver::makeLibrary() {
  if (auto File = find_if(Inputs, isDeviceCode); File != Inputs.end())
    return createStringError("--lib cannot take '" + File->Path + "'");
  Expected<Strings> Objects = makeObjects();
  if (!Objects)
    return Objects.takeError();
  return writeStaticLibrary(C, *Objects, getOutput("a.a"));
}

Error Driver::run() {
  for (const Input &File : Inputs)
    if (Options.has(OPT_output) &&
        sys::fs::equivalent(File.Path, Options.get(OPT_output)))
      return createStringError("the output would overwrite the input '" +
                               File.Path + "'");
  if (any_of(Inputs, [](auto &File) { return File.Kind == InputKind::Cuda; }))
    if (Error Err = getCudaCommands(C).moveInto(Clang))
      return Err;

  // Of several modes, the one that stops first wins.
  for (OptionID Early : {OPT_M, OPT_MM, OPT_preprocess, OPT_ptx, OPT_assembly})
    if (const opt::Arg *Mode = Options.getLast(Early))
      return compileEach(Mode->getOption());
  const opt::Arg *Image = Options.getLast(OPT_cubin, OPT_fatbin);
  bool JoinsDeviceCode =
      Image && Options.has(OPT_output) && all_of(Inputs, isDeviceCode);
  if (Options.has(OPT_device_link) || JoinsDeviceCode)
    return linkDeviceCode();
  if (Image)
    return compileEach(Image->getOption());
  if (auto *Mode = Options.getLast(OPT_compile, OPT_device_c, OPT_device_w))
    return compileEach(Mode->getOption());
  return Options.has(OPT_lib) ? makeLibrary() : linkProgram();
}

/// -run also takes a finished program. Meson gives one, in literal quotes.
static std::optional<std::string>
findFinishedProgram(const CommandLine &Options) {
  if (!Options.has(OPT_run) || !hasSingleElement(Options.getAll(OPT_INPUT)))
    return std::nullopt;
  StringRef Path = Options.get(OPT_INPUT).trim('"');
  StringRef Suffix = sys::path::extension(Path);
  if (!is_contained({"", ".exe", ".out"}, Suffix) ||
      !sys::fs::can_execute(Path))
    return std::nullopt;
  return Path.str();
}

Expected<std::optional<std::string>> nvcc::drive(Compilation &C) {
  if (auto Program = findFinishedProgram(C.Options))
    return C.Steps.isDryRun() ? std::nullopt : Program;
  Expected<std::vector<Input>> Inputs = findInputs(C.Options);
  if (!Inputs)
    return Inputs.takeError();
  Driver TheDriver(C, std::move(*Inputs));
  if (Error Err = TheDriver.run())
    return Err;
  const opt::Arg *Mode = C.Options.getLast(OPT_Mode);
  if (!Mode || !Mode->getOption().matches(OPT_run) || C.Steps.isDryRun())
    return std::nullopt;
  return TheDriver.getProgram();
}
