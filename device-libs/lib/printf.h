//===- printf.h - Formatted output from the device --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_PRINTF_H
#define WARPWAVE_LIB_PRINTF_H

#include <stdarg.h>

namespace warpwave {

enum class Stream { Output, Error };

/// Prints as CUDA's printf does. Returns the number of arguments used, or -1
/// if there is no format.
int print(Stream stream, const char *format, va_list arguments);

} // namespace warpwave

#endif // WARPWAVE_LIB_PRINTF_H
