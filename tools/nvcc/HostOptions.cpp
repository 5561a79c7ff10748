//===- HostOptions.cpp - GCC's options, given to Clang --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HostOptions.h"

#include "clang/Options/Options.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace warpwave;
namespace clang_opt = clang::options;

static bool isAnyOf(const opt::Arg &Argument, ArrayRef<clang_opt::ID> IDs) {
  return any_of(IDs, [&](auto ID) { return Argument.getOption().matches(ID); });
}

/// Options for the link, or that would give an object that GCC cannot link.
static bool isForGccAlone(const opt::Arg &Argument) {
  using namespace clang_opt;
  return Argument.getOption().hasFlag(LinkerInput) ||
         isAnyOf(Argument, {OPT_Link_Group, OPT_flto_EQ, OPT_ffat_lto_objects,
                            OPT_clang_ignored_gcc_optimization_f_Group});
}

static bool concernsDevice(const opt::Arg &Argument) {
  using namespace clang_opt;
  if (isAnyOf(Argument, {OPT_M_Group}))
    return false;
  return isAnyOf(
      Argument,
      {OPT_Preprocessor_Group, OPT_I_Group, OPT_isystem, OPT_include,
       OPT_std_EQ, OPT_stdlib_EQ, OPT__sysroot_EQ, OPT_nostdinc, OPT_nostdincxx,
       OPT_pthread, OPT_w, OPT_fexceptions, OPT_fno_exceptions, OPT_frtti,
       OPT_fno_rtti, OPT_fsigned_char, OPT_funsigned_char, OPT_fshort_enums,
       OPT_fshort_wchar, OPT_fpack_struct, OPT_fpack_struct_EQ,
       OPT_fms_extensions, OPT_fchar8__t, OPT_fno_char8__t,
       OPT_fno_operator_names, OPT_ftemplate_depth_EQ, OPT_fconstexpr_depth_EQ,
       OPT_ffile_prefix_map_EQ, OPT_fmacro_prefix_map_EQ,
       OPT_fdebug_prefix_map_EQ, OPT_fcolor_diagnostics,
       OPT_fno_color_diagnostics, OPT_fdiagnostics_color_EQ,
       // Headers test the macros of the host's instruction set on both sides.
       OPT_march_EQ, OPT_m_x86_Features_Group});
}

nvcc::ClangHostOptions nvcc::adaptHostOptions(const CommandLine &Options) {
  Strings Words = Options.getHostOptions();
  auto Pointers = map_to_vector(Words, [](auto &Word) { return Word.c_str(); });
  unsigned MissingIndex, MissingCount;
  opt::InputArgList Parsed = clang::getDriverOptTable().ParseArgs(
      Pointers, MissingIndex, MissingCount,
      opt::Visibility(clang_opt::ClangOption));

  ClangHostOptions Result;
  for (const opt::Arg *Argument : Parsed) {
    if (isForGccAlone(*Argument))
      continue;
    if (isAnyOf(*Argument, {clang_opt::OPT_UNKNOWN, clang_opt::OPT_INPUT}) ||
        Argument->getOption().hasFlag(clang_opt::Unsupported)) {
      if (!Options.has(OPT_no_warnings))
        WithColor::warning(errs(), "nvcc")
            << "Clang compiles the host side of CUDA sources, and has no "
               "option '"
            << Argument->getAsString(Parsed) << "'\n";
      continue;
    }
    if (isAnyOf(*Argument, {clang_opt::OPT_fopenmp, clang_opt::OPT_fopenmp_EQ,
                            clang_opt::OPT_fno_openmp})) {
      Result.UsesOpenMP = !isAnyOf(*Argument, {clang_opt::OPT_fno_openmp});
      continue;
    }
    opt::ArgStringList Rendered;
    Argument->render(Parsed, Rendered);
    append_range(Result.Host, Rendered);
    if (concernsDevice(*Argument))
      append_range(Result.Device, Rendered);
  }
  if (MissingCount)
    Result.Host.push_back(Words[MissingIndex]);
  return Result;
}
