//===- printf.h - Formatted output from the device --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_PRINTF_H
#define WARPWAVE_LIB_PRINTF_H

namespace warpwave {

enum class Stream { Output, Error };

/// Prints as CUDA's printf does, with the arguments in a struct. Returns the
/// number of arguments used, or -1 if there is no format.
int print(Stream stream, const char *format, const void *arguments);

} // namespace warpwave

#endif // WARPWAVE_LIB_PRINTF_H
