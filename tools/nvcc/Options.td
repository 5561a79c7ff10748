//===- Options.td - nvcc's command line --------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every option of CUDA 13.0's nvcc, and Warpwave's own. The group says what
// becomes of an option; the text says what it does, or why it does not.
// scripts/document_nvcc_options.py makes docs/nvcc-options.md from this file.
//
//===----------------------------------------------------------------------===//

include "llvm/Option/OptParser.td"

def Mode : OptionGroup<"mode">, HelpText<"What to make">;
def Implemented : OptionGroup<"implemented">, HelpText<"Implemented">;
def Extension : OptionGroup<"extension">, HelpText<"Warpwave's own">;
def Ignored : OptionGroup<"ignored">, HelpText<"Accepted and ignored">;
def Refused : OptionGroup<"refused">, HelpText<"Refused">;

/// An option without a value: --long or -short.
multiclass Switch<string long, string short, string help> {
  def NAME : Flag<["--"], long>, HelpText<help>;
  def _short : Flag<["-"], short>, Alias<!cast<Option>(NAME)>;
}

/// An option whose value follows either name, after a space or '='.
multiclass Valued<string long, string short, string value, string help> {
  def NAME : Separate<["--"], long>, MetaVarName<value>, HelpText<help>;
  def _eq : Joined<["--"], long # "=">, Alias<!cast<Option>(NAME)>;
  def _short : Separate<["-"], short>, Alias<!cast<Option>(NAME)>;
  def _short_eq : Joined<["-"], short # "=">, Alias<!cast<Option>(NAME)>;
}

/// An option whose value may also touch its short name, as in -Ifolder.
multiclass Touching<string long, string short, string value, string help> {
  defm NAME : Valued<long, short, value, help>;
  def _touching : Joined<["-"], short>, Alias<!cast<Option>(NAME)>;
}

/// An option with a fixed set of values, which the driver checks.
multiclass Choice<string long, string short, string values, string help> {
  let Values = values in
  defm NAME : Valued<long, short, !subst(",", "|", values), help>;
}

defvar Bool = "true,false";

let Group = Mode in {
defm preprocess : Switch<"preprocess", "E", "Preprocess only; CUDA as for the device">;
defm M : Switch<"generate-dependencies", "M", "Write a Make rule with the headers of both sides">;
defm MM : Switch<"generate-nonsystem-dependencies", "MM", "As -M, without system headers">;
defm ptx : Switch<"ptx", "ptx", "Write device code for any AMD chip, as text that only Warpwave loads">;
defm cubin : Switch<"cubin", "cubin", "Write an AMD code object; for several chips, a fat binary">;
defm fatbin : Switch<"fatbin", "fatbin", "Write a fat binary of AMD code objects">;
defm assembly : Switch<"device-assembly", "S", "Write AMD assembly for one chip (Warpwave's own)">;
defm compile : Switch<"compile", "c", "Write an object file">;
defm device_c : Switch<"device-c", "dc", "-c with -rdc=true">;
defm device_w : Switch<"device-w", "dw", "-c with -rdc=false">;
defm device_link : Switch<"device-link", "dlink", "Link relocatable device code into an object file, or with -cubin or -fatbin into such a file">;
defm lib : Switch<"lib", "lib", "Write a static library">;
defm link : Switch<"link", "link", "Link a program; the default">;
defm run : Switch<"run", "run", "Link a program and run it">;
}

let Group = Implemented in {
defm output : Valued<"output-file", "o", "FILE", "Name the output">;
defm output_directory : Valued<"output-directory", "odir", "FOLDER", "Put outputs in this folder">;
defm language : Choice<"x", "x", "c,c++,cu", "Read sources as this language, whatever their suffix">;
defm std : Choice<"std", "std", "c++03,c++11,c++14,c++17,c++20", "Choose the C++ standard; the default is C++17">;
defm define : Touching<"define-macro", "D", "MACRO,...", "Define macros">;
defm undefine : Touching<"undefine-macro", "U", "MACRO,...", "Undefine macros">;
defm include_path : Touching<"include-path", "I", "FOLDER,...", "Search folders for headers">;
defm system_include : Touching<"system-include", "isystem", "FOLDER,...", "Search folders for system headers">;
defm pre_include : Valued<"pre-include", "include", "FILE,...", "Include files before each source">;
defm library : Touching<"library", "l", "NAME,...", "Link libraries">;
defm library_path : Touching<"library-path", "L", "FOLDER,...", "Search folders for libraries">;
defm MD : Switch<"generate-dependencies-with-compile", "MD", "Compile, and write the rule of -M too">;
defm MMD : Switch<"generate-nonsystem-dependencies-with-compile", "MMD", "Compile, and write the rule of -MM too">;
defm MF : Valued<"dependency-output", "MF", "FILE", "Write the Make rule to this file">;
defm MP : Switch<"generate-dependency-targets", "MP", "Add an empty rule for each header">;
defm MT : Valued<"dependency-target-name", "MT", "TARGET", "Name the target of the Make rule">;
defm ccbin : Valued<"compiler-bindir", "ccbin", "PATH", "Take the C++ library and the linker from this compiler, which also compiles C and C++ files">;
defm arbin : Valued<"archiver-binary", "arbin", "PATH", "Use this archiver for -lib">;
defm cudart : Choice<"cudart", "cudart", "none,shared,static", "Choose the runtime library; the default is static">;
defm shared : Switch<"shared", "shared", "Link a shared library">;
defm relocatable_link : Switch<"relocatable-link", "r", "Link into one object file">;
defm no_device_link : Switch<"no-device-link", "nodlink", "Leave out the device link when linking">;
defm rdc : Choice<"relocatable-device-code", "rdc", Bool, "Let device code use functions and variables of other files">;
defm arch : Valued<"gpu-architecture", "arch", "ARCH", "sm_NN and compute_NN set `__CUDA_ARCH__`; native, all and all-major mean sm_86; gfxNNN chooses an AMD chip">;
defm gpu_code : Valued<"gpu-code", "code", "ARCH,...", "Checked; only gfxNNN has an effect">;
defm gencode : Valued<"generate-code", "gencode", "arch=ARCH,code=ARCH", "As -arch and -code; of several, the newest up to sm_89 sets `__CUDA_ARCH__`">;
defm list_gpu_arch : Switch<"list-gpu-arch", "arch-ls", "List the compute_NN names">;
defm list_gpu_code : Switch<"list-gpu-code", "code-ls", "List the sm_NN names">;
defm optimize : Touching<"optimize", "O", "LEVEL", "Optimize host code; device code is optimized unless -G is given">;
defm debug : Switch<"debug", "g", "Add debug information to host code">;
defm device_debug : Switch<"device-debug", "G", "Add debug information to device code, and do not optimize it">;
defm dopt : Choice<"dopt", "dopt", "on", "Optimize device code in spite of -G">;
defm fast_compile : Choice<"Ofast-compile", "Ofc", "0,min,mid,max", "Compile faster, to slower device code: leave out the second scheduler, both, or also the vectorizer and the slowest peepholes">;
defm lineinfo : Switch<"generate-line-info", "lineinfo", "Add line tables to device code">;
defm profile : Switch<"profile", "pg", "Instrument host code for gprof">;
defm opt_info : Choice<"optimization-info", "opt-info", "inline", "Report inlining in device code">;
defm use_fast_math : Switch<"use_fast_math", "use_fast_math", "Use approximate math functions, with -ftz=true -prec-div=false -prec-sqrt=false">;
defm ftz : Choice<"ftz", "ftz", Bool, "Flush float denormals to zero">;
defm prec_div : Choice<"prec-div", "prec-div", Bool, "Round float division correctly; it stays so unless -prec-sqrt is false too">;
defm prec_sqrt : Choice<"prec-sqrt", "prec-sqrt", Bool, "Round float square roots correctly; they stay so unless -prec-div is false too">;
defm fmad : Choice<"fmad", "fmad", Bool, "Fuse multiplications and additions">;
defm default_stream : Choice<"default-stream", "default-stream", "legacy,null,per-thread", "Choose the default stream">;
defm relaxed_constexpr : Switch<"expt-relaxed-constexpr", "expt-relaxed-constexpr", "Let either side call the other's constexpr functions">;
defm extended_lambda : Switch<"extended-lambda", "extended-lambda", "Allow `__device__` lambdas in host code">;
defm expt_extended_lambda : Switch<"expt-extended-lambda", "expt-extended-lambda", "As --extended-lambda">;
defm template_depth : Valued<"ftemplate-depth", "ftemplate-depth", "N", "Limit the depth of template instantiation">;
defm template_backtrace_limit : Valued<"ftemplate-backtrace-limit", "ftemplate-backtrace-limit", "N", "Limit the notes on an instantiation">;
defm no_exceptions : Switch<"no-exceptions", "noeh", "Disable exceptions">;
defm Xcompiler : Valued<"compiler-options", "Xcompiler", "OPTION,...", "Pass options to the host side and to the link">;
defm Xlinker : Valued<"linker-options", "Xlinker", "OPTION,...", "Pass options to the linker">;
defm Xarchive : Valued<"archive-options", "Xarchive", "OPTION,...", "Pass options to the archiver">;
defm Xptxas : Valued<"ptxas-options", "Xptxas", "OPTION,...", "-v acts as --resource-usage; the others are ignored">;
defm Xcudafe : Valued<"cudafe-options", "Xcudafe", "OPTION,...", "--diag_suppress=NUMBER acts as --diag-suppress; the others are ignored">;
defm forward_to_compiler : Switch<"forward-unknown-to-host-compiler", "forward-unknown-to-host-compiler", "Treat unknown options as -Xcompiler's">;
defm forward_to_linker : Switch<"forward-unknown-to-host-linker", "forward-unknown-to-host-linker", "Pass unknown options to the link">;
defm forward_unknown : Switch<"forward-unknown-opts", "forward-unknown-opts", "Both of the above">;
defm no_warnings : Switch<"disable-warnings", "w", "Print no warnings">;
defm Werror : Valued<"Werror", "Werror", "KIND,...", "Make errors of all-warnings, cross-execution-space-call, reorder or deprecated-declarations">;
defm Wreorder : Switch<"Wreorder", "Wreorder", "Warn of member initializers out of order">;
defm Wno_deprecated_declarations : Switch<"Wno-deprecated-declarations", "Wno-deprecated-declarations", "Do not warn of deprecated declarations">;
defm diag_suppress : Valued<"diag-suppress", "diag-suppress", "NUMBER,...", "Silence diagnostics by nvcc's numbers">;
defm diag_warn : Valued<"diag-warn", "diag-warn", "NUMBER,...", "Make warnings of diagnostics">;
defm diag_error : Valued<"diag-error", "diag-error", "NUMBER,...", "Make errors of diagnostics">;
defm brief_diagnostics : Choice<"brief-diagnostics", "brief-diag", Bool, "Leave source lines out of diagnostics">;
defm resource_usage : Switch<"resource-usage", "res-usage", "Print each kernel's registers, LDS, spills and occupancy">;
defm threads : Touching<"threads", "t", "N", "Compile for this many chips at once; 0 means one for each core">;
defm run_args : Valued<"run-args", "run-args", "ARGUMENT,...", "Pass arguments to the program of -run">;
defm keep : Switch<"keep", "keep", "Keep intermediate files">;
defm save_temps : Switch<"save-temps", "save-temps", "As --keep">;
defm keep_dir : Valued<"keep-dir", "keep-dir", "FOLDER", "Put the files of --keep in this folder">;
defm options_file : Valued<"options-file", "optf", "FILE,...", "Read more options from files">;
defm verbose : Switch<"verbose", "v", "Print each step">;
defm dryrun : Switch<"dryrun", "dryrun", "Print each step and run none">;
defm help : Switch<"help", "h", "Print these options">;
defm version : Switch<"version", "V", "Print the versions of Warpwave and of the CUDA that it implements">;
}

let Group = Extension in {
defm offload_arch : Valued<"offload-arch", "offload-arch", "CHIP,...", "Compile for these AMD chips; native means those present">;
defm list_chips : Switch<"list-chips", "list-chips", "List the known AMD chips">;
defm Xclang : Valued<"clang-options", "Xclang", "OPTION,...", "Pass options to Clang's driver, on both sides">;
defm ptx_pass_plugin : Valued<"ptx-pass-plugin", "ptx-pass-plugin", "FILE", "Load MLIR passes from a plugin">;
defm ptx_passes : Valued<"ptx-passes", "ptx-passes", "PIPELINE", "Run MLIR passes on the ptx dialect">;
defm no_tuning : Valued<"no-tuning", "no-tuning", "PASS,...", "Leave out these tuning passes, or all">;
defm no_precompiled_headers : Switch<"no-precompiled-headers", "no-precompiled-headers", "Read the CUDA headers anew, and keep no precompiled form in the cache">;
defm split_grids : Switch<"split-grids", "split-grids", "With -cubin, -fatbin or -S: allow grids of 2^32 threads a row, as objects do. HIP alone cannot launch such kernels">;
defm rtc : Switch<"warpwave-rtc", "warpwave-rtc", "Compile as NVRTC does: no C or C++ library headers">;
def remarks : Joined<["-"], "Rpass">, MetaVarName<"=REGEX">, HelpText<"Print Clang's optimization remarks on device code; also -Rpass-missed and -Rpass-analysis">;
}

let Group = Ignored in {
defvar NvidiaTool = "For a tool that only NVIDIA has";
defvar Windows = "For Windows";
defvar Tuning = "Tunes NVIDIA's code generator";
defvar AlwaysLto = "A device link always optimizes across files";
defvar Uncompressed = "Fat binaries are not compressed";
defvar NoSuchWarning = "Warpwave has no such warning";
defvar Unnumbered = "Clang's diagnostics have names, not numbers";
defm machine : Choice<"machine", "m", "64", "All code is 64-bit">;
defm m64 : Switch<"m64", "m64", "All code is 64-bit">;
defm cudadevrt : Choice<"cudadevrt", "cudadevrt", "none,static", "There are no device-side launches">;
defm maxrregcount : Valued<"maxrregcount", "maxrregcount", "N", "Counts NVIDIA's registers; on AMD chips `__launch_bounds__` sets the budget">;
defm entries : Valued<"entries", "e", "KERNEL,...", "All kernels are compiled">;
defm restrict : Switch<"restrict", "restrict", "Only permits optimization; write `__restrict__` to get it">;
defm Xnvlink : Valued<"nvlink-options", "Xnvlink", "OPTION,...", NvidiaTool>;
defm Xfatbin : Valued<"fatbin-options", "Xfatbin", "OPTION,...", NvidiaTool>;
defm Xcicc : Valued<"cicc-options", "Xcicc", "OPTION,...", NvidiaTool>;
defm ldir : Valued<"libdevice-directory", "ldir", "FOLDER", "The device libraries are part of the toolkit">;
defm target_directory : Valued<"target-directory", "target-dir", "NAME", "The toolkit has one host target">;
defm noprof : Switch<"dont-use-profile", "noprof", "There is no nvcc.profile">;
defm allow_unsupported : Switch<"allow-unsupported-compiler", "allow-unsupported-compiler", "No host compiler is turned away">;
defm objtemp : Switch<"objdir-as-tempdir", "objtemp", "Temporary files go to TMPDIR, and their names never reach an output">;
defm random_seed : Valued<"frandom-seed", "frandom-seed", "SEED", "Outputs are always reproducible">;
defm use_local_env : Switch<"use-local-env", "use-local-env", Windows>;
defm force_cl_env_setup : Switch<"force-cl-env-setup", "force-cl-env-setup", Windows>;
defm idp : Valued<"input-drive-prefix", "idp", "PREFIX", Windows>;
defm ddp : Valued<"dependency-drive-prefix", "ddp", "PREFIX", Windows>;
defm dp : Valued<"drive-prefix", "dp", "PREFIX", Windows>;
defm no_align_double : Switch<"no-align-double", "no-align-double", "For 32-bit hosts">;
defm split_compile : Valued<"split-compile", "split-compile", "N", Tuning>;
defm split_compile_extended : Valued<"split-compile-extended", "split-compile-extended", "N", Tuning>;
defm jump_table_density : Valued<"jump-table-density", "jtd", "N", Tuning>;
defm vectorization : Switch<"extra-device-vectorization", "extra-device-vectorization", Tuning>;
defm ewp : Switch<"extensible-whole-program", "ewp", Tuning>;
defm dlto : Switch<"dlink-time-opt", "dlto", AlwaysLto>;
defm lto : Switch<"lto", "lto", AlwaysLto>;
defm gen_opt_lto : Switch<"gen-opt-lto", "gen-opt-lto", AlwaysLto>;
defm reloc_ptx : Switch<"relocatable-ptx", "reloc-ptx", "The output of -ptx can always be linked">;
defm no_compress : Switch<"no-compress", "no-compress", Uncompressed>;
defm compress_mode : Choice<"compress-mode", "compress-mode", "default,size,speed,balance,none", Uncompressed>;
defm source_in_ptx : Switch<"source-in-ptx", "src-in-ptx", "The output of -ptx is not for reading">;
defm keep_device_functions : Switch<"keep-device-functions", "keep-device-functions", "Use -rdc=true to keep them">;
defm device_syntax_only : Switch<"fdevice-syntax-only", "fdevice-syntax-only", "Device code is compiled in full">;
defm device_time_trace : Valued<"fdevice-time-trace", "fdevice-time-trace", "FILE", "Use -Xclang -ftime-trace=FILE">;
defm time : Valued<"time", "time", "FILE", "Use -Xclang -ftime-report">;
defm jobserver : Switch<"jobserver", "jobserver", "--threads alone sets the parallelism">;
defm nohdinitlist : Switch<"no-host-device-initializer-list", "nohdinitlist", "std::initializer_list works on both sides">;
defm nohdmoveforward : Switch<"no-host-device-move-forward", "nohdmoveforward", "std::move and std::forward work on both sides">;
defm static_stub : Choice<"static-global-template-stub", "static-global-template-stub", Bool, "Kernel templates keep C++'s linkage">;
defm hidden_entities : Choice<"device-entity-has-hidden-visibility", "device-entity-has-hidden-visibility", Bool, "Kernels keep the host side's visibility">;
defm stack_protector : Choice<"device-stack-protector", "device-stack-protector", Bool, "LLVM has no stack protector for AMD chips">;
defm Wdefault_stream_launch : Switch<"Wdefault-stream-launch", "Wdefault-stream-launch", NoSuchWarning>;
defm Wmissing_launch_bounds : Switch<"Wmissing-launch-bounds", "Wmissing-launch-bounds", NoSuchWarning>;
defm Wext_lambda_captures_this : Switch<"Wext-lambda-captures-this", "Wext-lambda-captures-this", NoSuchWarning>;
defm Wno_deprecated_gpu_targets : Switch<"Wno-deprecated-gpu-targets", "Wno-deprecated-gpu-targets", NoSuchWarning>;
defm err_no : Switch<"display-error-number", "err-no", Unnumbered>;
defm no_err_no : Switch<"no-display-error-number", "no-err-no", Unnumbered>;
}

let Group = Refused in {
defvar NoLinkerScript = "Warpwave needs no linker script; leave the option out";
defm cuda : Switch<"cuda", "cuda", "Clang compiles host code directly, so there is no C++ file to write; use -c">;
defm optix_ir : Switch<"optix-ir", "optix-ir", "OptiX runs only on NVIDIA GPUs">;
defm ltoir : Switch<"ltoir", "ltoir", "That format is NVIDIA's; use -ptx or -dc">;
defm clean : Switch<"clean-targets", "clean", "Warpwave does not delete outputs; use your build system">;
defm qpp_config : Valued<"qpp-config", "qpp-config", "CONFIG", "QNX is not supported">;
defm tools_patch : Switch<"compile-as-tools-patch", "astoolspatch", "Such patches are for NVIDIA's sanitizer">;
defm sanitize : Valued<"sanitize", "sanitize", "TOOL", "That is for NVIDIA's sanitizer; the simulator checks every access without it">;
defm hls : Valued<"host-linker-script", "hls", "KIND", NoLinkerScript>;
defm aug_hls : Switch<"augment-host-linker-script", "aug-hls", NoLinkerScript>;
}
