//===- ClangCommands.cpp - Clang's command lines --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// warpwave.cfg has all that a default compilation needs. These are the flags
// that nvcc's options add to it.
//
//===----------------------------------------------------------------------===//

#include "ClangCommands.h"
#include "HostOptions.h"
#include "HostTools.h"

#include "common/Toolkit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace warpwave;
using namespace warpwave::nvcc;

/// Clang's driver would pass a plain -mllvm on to the linker too, which has
/// not loaded the plugin.
static void addLLVMOption(Strings &Flags, const Twine &Option) {
  append(Flags, {"-Xclang", "-mllvm", "-Xclang", ("-" + Option).str()});
}

static void addPassOption(Strings &Flags, const Twine &Option) {
  addLLVMOption(Flags, "warpwave-" + Option);
}

static void addPluginArgument(Strings &Flags, const Twine &Argument) {
  Flags.push_back(("-fplugin-arg-warpwave-" + Argument).str());
}

static Error addErrorKinds(Strings &Flags, const CommandLine &Options) {
  for (const std::string &Kind : Options.getList(OPT_Werror)) {
    if (Kind == "all-warnings")
      Flags.push_back("-Werror");
    else if (Kind == "reorder" || Kind == "deprecated-declarations")
      Flags.push_back("-Werror=" + Kind);
    else if (Kind == "cross-execution-space-call")
      addPluginArgument(Flags, "werror=" + Kind);
    else if (!is_contained({"default-stream-launch", "missing-launch-bounds",
                            "ext-lambda-captures-this"},
                           Kind))
      return createStringError("--Werror has no kind '" + Kind +
                               "'; for the host's -Werror, use -Xcompiler");
  }
  return Error::success();
}

static void addDiagnosticFlags(Strings &Flags, const CommandLine &Options) {
  for (const opt::Arg *Argument :
       Options.getAll(OPT_diag_suppress, OPT_diag_warn, OPT_diag_error))
    for (const std::string &Number : splitList(Argument->getValue()))
      addPluginArgument(Flags, Argument->getOption().getName() + "=" + Number);
  for (StringRef Option : Options.getToolOptions(OPT_Xcudafe))
    if (Option.consume_front("--diag_suppress=") && all_of(Option, isDigit))
      addPluginArgument(Flags, "diag-suppress=" + Option);
  if (Options.has(OPT_Wreorder))
    Flags.push_back("-Wreorder");
  if (Options.isTrue(OPT_brief_diagnostics, false))
    Flags.push_back("-fno-caret-diagnostics");
  // Clang's messages reach the terminal through a file.
  if (errs().has_colors())
    Flags.push_back("-fcolor-diagnostics");
}

/// The plugin reads the first two macros to switch its rules.
static void addDialectFlags(Strings &Flags, const Compilation &C) {
  const CommandLine &Options = C.Options;
  if (Options.has(OPT_extended_lambda, OPT_expt_extended_lambda))
    Flags.push_back("-D__CUDACC_EXTENDED_LAMBDA__");
  if (Options.has(OPT_relaxed_constexpr))
    Flags.push_back("-D__CUDACC_RELAXED_CONSTEXPR__");
  if (Options.has(OPT_device_debug))
    Flags.push_back("-D__CUDACC_DEBUG__");
  if (C.isRelocatable())
    append(Flags, {"-fgpu-rdc", "-D__CUDACC_RDC__"});
  if (Options.has(OPT_rtc))
    append(Flags, {"-D__CUDACC_RTC__", "-nostdlibinc", "-nostdinc++"});
  if (Options.has(OPT_std))
    Flags.push_back("-std=" + Options.get(OPT_std).str());
}

/// Points Clang to the host compiler's own headers.
static Error addHostHeaders(Strings &Flags, Compilation &C, bool UsesOpenMP) {
  std::string Compiler = getHostCompiler(C.Options);
  Expected<std::string> Libgcc =
      C.Steps.ask({Compiler, "-print-libgcc-file-name"});
  if (!Libgcc)
    return Libgcc.takeError();
  std::string Folder = sys::path::parent_path(*Libgcc).str();
  if (!sys::fs::exists(Folder + "/crtbegin.o"))
    return createStringError("the host compiler '" + Compiler +
                             "' names no GCC installation");
  append(Flags,
         {"--gcc-install-dir=" + Folder, "-idirafter", Folder + "/include"});
  if (UsesOpenMP)
    append(Flags, {"-isystem", inToolkit("share/warpwave/openmp"),
                   "-D__WARPWAVE_GCC_OMP_H=\"" + Folder + "/include/omp.h\""});
  return Error::success();
}

static void addFloatFlags(Strings &Flags, const CommandLine &Options) {
  bool Fast = Options.has(OPT_use_fast_math);
  if (Fast)
    Flags.push_back("-D__USE_FAST_MATH__");
  if (Options.isTrue(OPT_ftz, Fast))
    append(Flags, {"-fgpu-flush-denormals-to-zero", "-D__CUDA_FTZ"});
  if (!Options.isTrue(OPT_prec_div, !Fast) &&
      !Options.isTrue(OPT_prec_sqrt, !Fast))
    Flags.push_back("-fno-hip-fp32-correctly-rounded-divide-sqrt");
  if (!Options.isTrue(OPT_fmad, true))
    Flags.push_back("-ffp-contract=off");
}

/// On large unrolled kernels, most of the time goes into these passes. That of
/// the last two grows with the square of a function's size.
static void addFastCompileFlags(Strings &Flags, StringRef Level) {
  if (Level != "0")
    addLLVMOption(Flags, "enable-post-misched=0");
  if (Level == "mid" || Level == "max")
    addLLVMOption(Flags, "enable-misched=0");
  if (Level == "max") {
    Flags.push_back("-fno-slp-vectorize");
    addLLVMOption(Flags, "amdgpu-scalar-ir-passes=0");
    addLLVMOption(Flags, "amdgpu-sdwa-peephole=0");
  }
}

static void addDeviceCodeFlags(Strings &Flags, const Compilation &C) {
  const CommandLine &Options = C.Options;
  Flags.push_back(C.optimizesDeviceCode() ? "-O3" : "-O0");
  addFastCompileFlags(Flags, Options.get(OPT_fast_compile, "0"));
  if (Options.has(OPT_device_debug))
    Flags.push_back("-g");
  else if (Options.has(OPT_lineinfo))
    Flags.push_back("-gline-tables-only");
  if (Options.has(OPT_opt_info))
    Flags.push_back("-Rpass=inline");
  for (const opt::Arg *Remarks : Options.getAll(OPT_remarks))
    Flags.push_back("-Rpass" + std::string(Remarks->getValue()));
  for (const opt::Arg *Argument :
       Options.getAll(OPT_ptx_pass_plugin, OPT_ptx_passes, OPT_no_tuning))
    addPassOption(Flags,
                  Argument->getOption().getName() + "=" + Argument->getValue());
}

/// For the step that has all device code. A file of device code alone may be
/// meant for HIP, which does not know the parameter that this adds.
static void addWholeProgramFlags(Strings &Flags, const CommandLine &Options) {
  if (Options.has(OPT_split_grids) ||
      !Options.has(OPT_cubin, OPT_fatbin, OPT_assembly))
    addPassOption(Flags, "split-grids");
}

Expected<CudaCommands> nvcc::getCudaCommands(Compilation &C) {
  const CommandLine &Options = C.Options;
  ClangHostOptions Adapted = adaptHostOptions(Options);
  Strings Common = {getLLVMTool("clang++"),
                    "--config=" + inToolkit("share/warpwave/warpwave.cfg"),
                    "--no-offload-new-driver", "-Qunused-arguments",
                    "-Wno-unknown-warning-option"};
  addPassOption(Common, "cuda-arch=" + Twine(C.Architecture * 10));
  addDialectFlags(Common, C);
  addDiagnosticFlags(Common, Options);
  if (Error Err = addErrorKinds(Common, Options))
    return Err;
  append(Common, getSourceFlags(C));
  if (!Options.has(OPT_rtc))
    if (Error Err = addHostHeaders(Common, C, Adapted.UsesOpenMP))
      return Err;

  Strings Device = Common;
  append(Device,
         {"--cuda-device-only", "--no-gpu-bundle-output", "-U__CUDA_ARCH__",
          "-D__CUDA_ARCH__=" + utostr(C.Architecture * 10)});
  addFloatFlags(Device, Options);
  addDeviceCodeFlags(Device, C);
  if (!C.isRelocatable())
    addWholeProgramFlags(Device, Options);
  append(Device, Adapted.Device);

  Strings Host = Common;
  Host.push_back("--cuda-host-only");
  append(Host, getHostCodeFlags(Options));
  append(Host, Adapted.Host);

  if (Adapted.UsesOpenMP) {
    Host.push_back("-fopenmp");
    // Clang's value; the device side must see the same declarations.
    Device.push_back("-D_OPENMP=202011");
  }
  append(Device, Options.getToolOptions(OPT_Xclang));
  append(Host, Options.getToolOptions(OPT_Xclang));
  return CudaCommands{Device, Host};
}

Strings nvcc::getDeviceIRCommand(const Compilation &C, const std::string &File,
                                 StringRef Chip, unsigned Architecture) {
  Strings Command = {getLLVMTool("clang"),
                     "--target=amdgcn-amd-amdhsa",
                     "-mcpu=" + Chip.str(),
                     "--config=" + inToolkit("share/warpwave/backend.cfg"),
                     "-Qunused-arguments",
                     "-Wno-override-module"};
  addPassOption(Command, "cuda-arch=" + Twine(Architecture * 10));
  // As in warpwave.cfg: LLVM 22 miscompiles gfx11's half registers.
  append(Command, {"-Xclang", "-target-feature", "-Xclang", "-real-true16"});
  addDeviceCodeFlags(Command, C);
  addWholeProgramFlags(Command, C.Options);
  append(Command, {"-x", "ir", File});
  return Command;
}

void nvcc::preferPatchedClang() {
  std::string Path = inToolkit("lib64/warpwave/clang");
  if (!sys::fs::exists(Path))
    return;
  if (std::optional<std::string> Rest = sys::Process::GetEnv("LD_LIBRARY_PATH"))
    Path += ":" + *Rest;
  setenv("LD_LIBRARY_PATH", Path.c_str(), /*overwrite=*/true);
}
