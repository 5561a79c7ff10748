//===- AmdLibraries.h - Settings for ocml and ockl --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The libraries read these constants, which Clang supplies only for HIP and
// OpenCL.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TESTS_SIMULATOR_INPUTS_AMDLIBRARIES_H
#define WARPWAVE_TESTS_SIMULATOR_INPUTS_AMDLIBRARIES_H

#ifdef __AMDGCN__
/// 9010 for gfx90a, and 11000 for gfx1100.
constexpr int isaVersion(const char *Name) {
  int Major = 0;
  for (Name += 3; Name[2]; ++Name)
    Major = 10 * Major + *Name - '0';
  return 1000 * Major + 100 * (Name[0] - '0') +
         (Name[1] > '9' ? Name[1] - 'a' + 10 : Name[1] - '0');
}

#define SETTING                                                                \
  extern "C" [[gnu::used]] inline const __attribute__((address_space(4)))
SETTING int __oclc_ISA_version = isaVersion(__amdgcn_processor__);
SETTING int __oclc_ABI_version = 600;
SETTING bool __oclc_finite_only_opt = false;
SETTING bool __oclc_unsafe_math_opt = false;
SETTING bool __oclc_daz_opt = false;
SETTING bool __oclc_correctly_rounded_sqrt32 = true;
#if defined(__GFX9__) || defined(WAVE64)
SETTING bool __oclc_wavefrontsize64 = true;
SETTING unsigned __oclc_wavefrontsize_log2 = 6;
#else
SETTING bool __oclc_wavefrontsize64 = false;
SETTING unsigned __oclc_wavefrontsize_log2 = 5;
#endif
#endif

#endif // WARPWAVE_TESTS_SIMULATOR_INPUTS_AMDLIBRARIES_H
