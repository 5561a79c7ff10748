//===- EntryPoints.cpp - The functions of libnvrtc ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "nvrtc/Program.h"

#pragma GCC visibility push(default)
#include <nvrtc.h>
#pragma GCC visibility pop

#include <algorithm>
#include <atomic>
#include <cstring>
#include <cuda.h>
#include <stdexcept>
#include <utility>

using namespace warpwave::nvrtc;

const char *nvrtcGetErrorString(nvrtcResult Code) {
  // By nvrtcResult.
  static const char *const Names[] = {
      "NVRTC_SUCCESS",
      "NVRTC_ERROR_OUT_OF_MEMORY",
      "NVRTC_ERROR_PROGRAM_CREATION_FAILURE",
      "NVRTC_ERROR_INVALID_INPUT",
      "NVRTC_ERROR_INVALID_PROGRAM",
      "NVRTC_ERROR_INVALID_OPTION",
      "NVRTC_ERROR_COMPILATION",
      "NVRTC_ERROR_BUILTIN_OPERATION_FAILURE",
      "NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION",
      "NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION",
      "NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID",
      "NVRTC_ERROR_INTERNAL_ERROR",
      "NVRTC_ERROR_TIME_FILE_WRITE_FAILED",
      "NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED",
      "NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED",
      "NVRTC_ERROR_PCH_CREATE",
      "NVRTC_ERROR_CANCELLED",
      "NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED"};
  return unsigned(Code) < std::size(Names) ? Names[Code]
                                           : "NVRTC_ERROR unknown";
}

template <class T, class V> static nvrtcResult give(T *Result, V Value) {
  if (!Result)
    return NVRTC_ERROR_INVALID_INPUT;
  *Result = Value;
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcVersion(int *Major, int *Minor) {
  give(Major, CUDA_VERSION / 1000);
  return give(Major ? Minor : nullptr, CUDA_VERSION / 10 % 100);
}

nvrtcResult nvrtcGetNumSupportedArchs(int *Count) {
  return give(Count, supportedArchitectures().size());
}

nvrtcResult nvrtcGetSupportedArchs(int *Result) {
  if (!Result)
    return NVRTC_ERROR_INVALID_INPUT;
  std::ranges::copy(supportedArchitectures(), Result);
  return NVRTC_SUCCESS;
}

static bool isComplete(int Count, const char *const *List) {
  return Count >= 0 && (!Count || (List && std::find(List, List + Count,
                                                     nullptr) == List + Count));
}

nvrtcResult nvrtcCreateProgram(nvrtcProgram *Result, const char *Source,
                               const char *Name, int HeaderCount,
                               const char *const *Headers,
                               const char *const *HeaderNames) {
  if (!Result)
    return NVRTC_ERROR_INVALID_PROGRAM;
  if (!Source || !isComplete(HeaderCount, Headers) ||
      !isComplete(HeaderCount, HeaderNames))
    return NVRTC_ERROR_INVALID_INPUT;
  *Result = new _nvrtcProgram{Source, Name && *Name ? Name : "default_program"};
  for (int Index = 0; Index < HeaderCount; ++Index)
    (*Result)->Headers.emplace(HeaderNames[Index], Headers[Index]);
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcDestroyProgram(nvrtcProgram *Program) {
  if (!Program || !*Program)
    return NVRTC_ERROR_INVALID_PROGRAM;
  delete std::exchange(*Program, nullptr);
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcCompileProgram(nvrtcProgram Program, int Count,
                                const char *const *Options) {
  if (!Program)
    return NVRTC_ERROR_INVALID_PROGRAM;
  if (!isComplete(Count, Options))
    return NVRTC_ERROR_INVALID_INPUT;
  if (Program->ShouldCancel &&
      Program->ShouldCancel(Program->CancelData, nullptr))
    return NVRTC_ERROR_CANCELLED;
  try {
    return Program->compile(Settings({Options, size_t(Count)}))
               ? NVRTC_SUCCESS
               : NVRTC_ERROR_COMPILATION;
  } catch (const std::exception &Problem) {
    Program->Log = std::string("nvrtc: error: ") + Problem.what() + "\n";
    return dynamic_cast<const std::invalid_argument *>(&Problem)
               ? NVRTC_ERROR_INVALID_OPTION
               : NVRTC_ERROR_INTERNAL_ERROR;
  }
}

nvrtcResult nvrtcSetFlowCallback(nvrtcProgram Program,
                                 int (*Callback)(void *, void *), void *Data) {
  if (!Program)
    return NVRTC_ERROR_INVALID_PROGRAM;
  Program->CancelData = Data;
  return give(Callback ? &Program->ShouldCancel : nullptr, Callback);
}

nvrtcResult nvrtcAddNameExpression(nvrtcProgram Program,
                                   const char *const Expression) {
  if (!Program)
    return NVRTC_ERROR_INVALID_PROGRAM;
  if (!Expression)
    return NVRTC_ERROR_INVALID_INPUT;
  if (Program->Compiled)
    return NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION;
  Program->Expressions.try_emplace(Expression);
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetLoweredName(nvrtcProgram Program,
                                const char *const Expression,
                                const char **Result) {
  if (!Program)
    return NVRTC_ERROR_INVALID_PROGRAM;
  if (!Expression || !Result)
    return NVRTC_ERROR_INVALID_INPUT;
  if (!Program->Compiled)
    return NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION;
  auto Found = Program->Expressions.find(Expression);
  return Found == Program->Expressions.end()
             ? NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID
             : give(Result, Found->second.c_str());
}

// Outputs

using Output = std::string_view (*)(const _nvrtcProgram &);

static std::string_view withNul(const std::string &Text) {
  return {Text.c_str(), Text.size() + 1};
}

static std::string_view logOf(const _nvrtcProgram &Program) {
  return withNul(Program.Log);
}

static std::string_view ptxOf(const _nvrtcProgram &Program) {
  return withNul(Program.Ptx);
}

/// An sm_NN names no AMD chip. The PTX loads wherever a cubin does.
static std::string_view cubinOf(const _nvrtcProgram &Program) {
  return Program.HasMachineCode ? ptxOf(Program) : "";
}

/// The formats that only NVIDIA's tools read are always empty.
static std::string_view nothingOf(const _nvrtcProgram &) { return ""; }

static nvrtcResult giveSize(nvrtcProgram Program, Output Get, size_t *Size) {
  return Program ? give(Size, Get(*Program).size())
                 : NVRTC_ERROR_INVALID_PROGRAM;
}

static nvrtcResult giveBytes(nvrtcProgram Program, Output Get, char *Buffer) {
  if (!Program)
    return NVRTC_ERROR_INVALID_PROGRAM;
  if (!Buffer)
    return NVRTC_ERROR_INVALID_INPUT;
  std::ranges::copy(Get(*Program), Buffer);
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram Program, size_t *Size) {
  return giveSize(Program, logOf, Size);
}
nvrtcResult nvrtcGetProgramLog(nvrtcProgram Program, char *Buffer) {
  return giveBytes(Program, logOf, Buffer);
}
nvrtcResult nvrtcGetPTXSize(nvrtcProgram Program, size_t *Size) {
  return giveSize(Program, ptxOf, Size);
}
nvrtcResult nvrtcGetPTX(nvrtcProgram Program, char *Buffer) {
  return giveBytes(Program, ptxOf, Buffer);
}
nvrtcResult nvrtcGetCUBINSize(nvrtcProgram Program, size_t *Size) {
  return giveSize(Program, cubinOf, Size);
}
nvrtcResult nvrtcGetCUBIN(nvrtcProgram Program, char *Buffer) {
  return giveBytes(Program, cubinOf, Buffer);
}
nvrtcResult nvrtcGetLTOIRSize(nvrtcProgram Program, size_t *Size) {
  return giveSize(Program, nothingOf, Size);
}
nvrtcResult nvrtcGetLTOIR(nvrtcProgram Program, char *Buffer) {
  return giveBytes(Program, nothingOf, Buffer);
}
nvrtcResult nvrtcGetOptiXIRSize(nvrtcProgram Program, size_t *Size) {
  return giveSize(Program, nothingOf, Size);
}
nvrtcResult nvrtcGetOptiXIR(nvrtcProgram Program, char *Buffer) {
  return giveBytes(Program, nothingOf, Buffer);
}

// No header is ever precompiled, so the heap for them is only a number.

static std::atomic<size_t> HeapSize = 256 << 20;

nvrtcResult nvrtcGetPCHHeapSize(size_t *Size) {
  return give(Size, HeapSize.load());
}
nvrtcResult nvrtcSetPCHHeapSize(size_t Size) { return give(&HeapSize, Size); }
nvrtcResult nvrtcGetPCHHeapSizeRequired(nvrtcProgram Program, size_t *Size) {
  return giveSize(Program, nothingOf, Size);
}
nvrtcResult nvrtcGetPCHCreateStatus(nvrtcProgram Program) {
  return Program ? NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED
                 : NVRTC_ERROR_INVALID_PROGRAM;
}
