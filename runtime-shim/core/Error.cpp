//===- Error.cpp - How calls fail -----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Error.h"

#include "support/Toolkit.h"

#include <cstdarg>
#include <mutex>
#include <set>

using namespace warpwave;

static std::string format(const char *Format, va_list Arguments) {
  char *Text;
  if (vasprintf(&Text, Format, Arguments) < 0)
    return Format;
  std::string Result = Text;
  free(Text);
  return Result;
}

void warpwave::fail(cudaError_t Code, const char *Format, ...) {
  va_list Arguments;
  va_start(Arguments, Format);
  std::string Cause = format(Format, Arguments);
  va_end(Arguments);
  throw Failure(Code, Cause);
}

void warpwave::failAloud(cudaError_t Code, const char *Format, ...) {
  va_list Arguments;
  va_start(Arguments, Format);
  std::string Cause = format(Format, Arguments);
  va_end(Arguments);

  static std::mutex Lock;
  static std::set<std::string> Said;
  std::lock_guard Guard(Lock);
  if (Said.insert(Cause).second)
    fprintf(stderr, "warpwave: %s\n", Cause.c_str());
  throw Failure(Code, Cause);
}

Failure warpwave::currentFailure() {
  try {
    throw;
  } catch (const Failure &Known) {
    return Known;
  } catch (const std::bad_alloc &) {
    return {cudaErrorMemoryAllocation, "the host is out of memory"};
  } catch (const std::exception &Other) {
    return {cudaErrorUnknown, Other.what()};
  }
}

namespace {
enum class Reporting { Quiet, Print, Throw };
} // namespace

static Reporting readReporting() {
  std::string Value = environment("WARPWAVE_ERRORS");
  if (Value.empty())
    return Reporting::Quiet;
  if (Value == "throw")
    return Reporting::Throw;
  if (Value != "print")
    fprintf(stderr,
            "warpwave: WARPWAVE_ERRORS is `print` or `throw`, not `%s`\n",
            Value.c_str());
  return Reporting::Print;
}

void warpwave::announceFailure(bool MayThrow,
                               const std::function<std::string()> &Describe) {
  static const Reporting Wanted = readReporting();
  if (Wanted == Reporting::Throw && MayThrow)
    throw std::runtime_error(Describe());
  if (Wanted != Reporting::Quiet)
    fprintf(stderr, "warpwave: %s\n", Describe().c_str());
}

void warpwave::giveText(char *Buffer, long Size, const std::string &Text) {
  require(Buffer && Size > 0, "there is no room for the text");
  snprintf(Buffer, Size, "%s", Text.c_str());
}

CUresult warpwave::toDriverCode(cudaError_t Code) {
  switch (Code) {
  case cudaErrorInvalidPitchValue:
  case cudaErrorInvalidChannelDescriptor:
  case cudaErrorInvalidMemcpyDirection:
  case cudaErrorInvalidFilterSetting:
  case cudaErrorInvalidNormSetting:
  case cudaErrorInvalidConfiguration:
  case cudaErrorInvalidDevicePointer:
    return CUDA_ERROR_INVALID_VALUE;
  case cudaErrorInvalidDeviceFunction:
    return CUDA_ERROR_INVALID_HANDLE;
  case cudaErrorInvalidSymbol:
    return CUDA_ERROR_NOT_FOUND;
  case cudaErrorInsufficientDriver:
    return CUDA_ERROR_SYSTEM_DRIVER_MISMATCH;
  default:
    // The two APIs number all other failures alike.
    return CUresult(Code);
  }
}
