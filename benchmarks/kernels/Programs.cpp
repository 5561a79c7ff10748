//===- Programs.cpp - Builds and runs the suite's programs ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Programs.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

#include <map>

using namespace llvm;
using namespace warpwave;

using Strings = std::vector<std::string>;
using Measurements = StringMap<Measurement>;

static Error run(const Strings &Command, std::optional<StringRef> Output = {}) {
  if (Output)
    sys::fs::remove(*Output);
  if (sys::ExecuteAndWait(Command.front(), to_vector_of<StringRef>(Command),
                          std::nullopt, {std::nullopt, Output, std::nullopt}))
    return createStringError("failed: " + join(Command, " "));
  return Error::success();
}

static Strings readLines(const std::string &File) {
  Strings Lines;
  if (auto Buffer = MemoryBuffer::getFile(File))
    for (line_iterator Line(**Buffer); !Line.is_at_end(); ++Line)
      Lines.push_back(Line->str());
  return Lines;
}

/// A folder that is this process's alone.
static std::string inScratch(const Twine &Name) {
  static const struct Scratch {
    Scratch() { (void)sys::fs::createUniqueDirectory("kernels", Path); }
    ~Scratch() { (void)sys::fs::remove_directories(Path); }
    SmallString<64> Path;
  } Folder;
  return (Folder.Path + "/" + Name).str();
}

std::vector<Device> warpwave::findDevices() {
  std::optional<std::string> Simulated = sys::Process::GetEnv("WARPWAVE_SIM");
  std::string List = inScratch("chips");
  if (!Simulated && sys::fs::exists("/dev/kfd") &&
      !errorToBool(run({LLVM_DIR "/bin/amdgpu-arch"}, List)))
    if (Strings Present = readLines(List); !Present.empty())
      return {{Present.front(), /*IsSimulated=*/false}};
  std::string Chips = Simulated.value_or("gfx1100,gfx90a");
  std::vector<Device> Devices;
  for (StringRef Chip : split(Chips, ','))
    Devices.push_back({Chip.str(), /*IsSimulated=*/true});
  return Devices;
}

static bool isCurrent(const std::string &Output, const Strings &Inputs) {
  sys::fs::file_status Made, Input;
  return !sys::fs::status(Output, Made) && all_of(Inputs, [&](auto &File) {
    return sys::fs::status(File, Input) ||
           Input.getLastModificationTime() < Made.getLastModificationTime();
  });
}

/// Takes a file of cuda/ through hipify-perl, and its patch if it has one.
static Expected<std::string> hipify(const std::string &Name) {
  std::string Source = SOURCE_DIR "/cuda/" + Name,
              Patch = SOURCE_DIR "/hip/" + Name + ".patch",
              Port = OUTPUT_DIR "/" + Name, Draft = inScratch(Name);
  if (isCurrent(Port, {Source, Patch}))
    return Port;
  if (Error Err = run({DOWNLOADS_DIR "/hipify/usr/bin/hipify-perl",
                       "-quiet-warnings", Source},
                      Draft))
    return Err;
  if (sys::fs::exists(Patch))
    if (Error Err = run({"/usr/bin/patch", "--silent", Draft, Patch}))
      return Err;
  if (std::error_code Code = sys::fs::copy_file(Draft, Port))
    return createFileError(Port, Code);
  return Port;
}

static Expected<std::string> buildWithHip(const std::string &Program,
                                          const std::string &Chip) {
  std::string Source = SOURCE_DIR "/hip/" + Program + ".hip",
              Header = SOURCE_DIR "/hip/port.h",
              Output = OUTPUT_DIR "/" + Program + "-" + Chip;
  if (!sys::fs::exists(Source))
    if (Error Err = hipify(Program + ".cu").moveInto(Source))
      return Err;
  Strings Inputs = {Source, Header};
  for (const char *Shared : {"harness.h", "half-gemm.h"})
    if (Error Err = hipify(Shared).moveInto(Inputs.emplace_back()))
      return Err;
  if (isCurrent(Output, Inputs))
    return Output;
  std::string WaveSize = StringRef(Chip).starts_with("gfx9") ? "64" : "32";
  if (Error Err = run(
          {LLVM_DIR "/bin/clang++", "@" SOURCE_DIR "/hip/flags.txt",
           "--offload-arch=" + Chip, "-D__AMDGCN_WAVEFRONT_SIZE=" + WaveSize,
           "--rocm-device-lib-path=" DEVICE_LIBS_DIR,
           "-isystem" DOWNLOADS_DIR "/hip-headers/usr/include", "-I" OUTPUT_DIR,
           "-L" HIP_DIR "/lib", "-include", Header, Source, "-o", Output}))
    return Err;
  return Output;
}

/// Always builds, as the compiler and NVCC_APPEND_FLAGS are inputs too.
static Expected<std::string> buildWithWarpwave(const std::string &Program,
                                               const std::string &Chip) {
  std::string Output = inScratch(Program);
  if (Error Err = run({WARPWAVE_TOOLKIT_DIR "/bin/nvcc", "-arch=" + Chip,
                       SOURCE_DIR "/cuda/" + Program + ".cu", "-o", Output}))
    return Err;
  return Output;
}

static Expected<Measurements> runCounted(const std::string &Executable,
                                         const std::string &Chip) {
  std::string Counts = inScratch("counts");
  sys::fs::remove(Counts);
  if (Error Err = run({"/usr/bin/env", "WARPWAVE_SIM_STATS=" + Counts,
                       WARPWAVE_TOOLKIT_DIR "/bin/warpwave", "run", "--sim",
                       Chip, Executable},
                      inScratch("times")))
    return Err;
  Measurements Result;
  for (const std::string &Line : readLines(Counts)) {
    Expected<json::Value> Parsed = json::parse(Line);
    if (!Parsed)
      return Parsed.takeError();
    const json::Object &Launch = *Parsed->getAsObject();
    auto Get = [&](StringRef Key) { return Launch.getInteger(Key).value(); };
    int64_t Blocks = 1;
    for (const json::Value &Extent : *Launch.getArray("workgroups"))
      Blocks *= Extent.getAsInteger().value();
    Result[Launch.getString("kernel")->split('(').first] = {
        .Instructions = Get("wave_instructions"),
        .Transactions = Get("memory_transactions"),
        .Vgprs = Get("vgprs"),
        .ScratchBytes = Get("scratch_bytes"),
        .LdsBytes = Get("lds_bytes"),
        .BlockWaves = Get("waves") / Blocks};
  }
  return Result;
}

static Expected<Measurements> runTimed(const std::string &Executable) {
  std::string Times = inScratch("times"), Scale = "512", Launches = "50";
  if (Error Err = run({WARPWAVE_TOOLKIT_DIR "/bin/warpwave", "run", Executable,
                       Scale, Launches},
                      Times))
    return Err;
  Measurements Result;
  for (StringRef Line : readLines(Times)) {
    auto [Kernel, Time] = Line.split(' ');
    Time.getAsDouble(Result[Kernel].Microseconds);
  }
  return Result;
}

Expected<Measurement> warpwave::measure(StringRef Program, StringRef Kernel,
                                        Compiler With, const Device &On) {
  static std::map<std::tuple<std::string, Compiler, std::string>, Measurements>
      Known;
  Measurements &OfProgram = Known[{Program.str(), With, On.Chip}];
  if (OfProgram.empty()) {
    auto Build = With == Compiler::Hip ? buildWithHip : buildWithWarpwave;
    Expected<std::string> Executable = Build(Program.str(), On.Chip);
    if (!Executable)
      return Executable.takeError();
    if (Error Err = (On.IsSimulated ? runCounted(*Executable, On.Chip)
                                    : runTimed(*Executable))
                        .moveInto(OfProgram))
      return Err;
  }
  if (!OfProgram.contains(Kernel))
    return createStringError(Program + " launched no " + Kernel);
  return OfProgram.at(Kernel);
}
