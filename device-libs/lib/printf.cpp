//===- printf.cpp - Formatted output from the device ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The host does the formatting. A message to it is the format string followed
// by the arguments, each padded to a whole number of 64-bit words.
//
//===----------------------------------------------------------------------===//

#include "printf.h"

#include <stdint.h>

extern "C" {
uint64_t __ockl_fprintf_stdout_begin();
uint64_t __ockl_fprintf_stderr_begin();
uint64_t __ockl_fprintf_append_args(uint64_t message, uint32_t count, uint64_t,
                                    uint64_t, uint64_t, uint64_t, uint64_t,
                                    uint64_t, uint64_t, uint32_t isLast);
}

using namespace warpwave;

namespace {

/// A message to the host, sent in as few round trips as possible.
class Message {
public:
  explicit Message(Stream stream)
      : handle(stream == Stream::Error ? __ockl_fprintf_stderr_begin()
                                       : __ockl_fprintf_stdout_begin()) {}

  void addWord(uint64_t word) {
    if (count == packetWords)
      send(/*isLast=*/false);
    packet[count++] = word;
  }

  /// Adds a string of `length` characters with spaces around it.
  [[gnu::noinline]] void addText(const char *text, int length, int before = 0,
                                 int after = 0) {
    int end = length + after;
    for (int start = -before; start <= end; start += 8) {
      uint64_t word = 0;
#pragma nounroll
      for (int i = start; i < start + 8 && i < end; ++i) {
        uint8_t byte = i >= 0 && i < length ? text[i] : ' ';
        word |= uint64_t(byte) << 8 * (i - start);
      }
      addWord(word);
    }
  }

  [[gnu::noinline]] void send(bool isLast) {
    handle = __ockl_fprintf_append_args(handle, count, packet[0], packet[1],
                                        packet[2], packet[3], packet[4],
                                        packet[5], packet[6], isLast);
    count = 0;
  }

private:
  static constexpr unsigned packetWords = 7;
  uint64_t handle;
  uint64_t packet[packetWords] = {};
  unsigned count = 0;
};

/// The arguments of a variadic call.
struct VariadicArguments {
  va_list list;
  template <class T> T next() { return va_arg(list, T); }
};

/// The arguments as PTX passes them: in a buffer, each naturally aligned.
struct BufferedArguments {
  const char *position;
  template <class T> T next() {
    position = __builtin_align_up(position, sizeof(T)) + sizeof(T);
    return *reinterpret_cast<const T *>(position - sizeof(T));
  }
};

bool isOneOf(char c, const char *set) {
  for (; *set; ++set)
    if (c == *set)
      return true;
  return false;
}

/// The length of a string, which stops at `limit` unless that is negative.
int lengthOf(const char *text, int limit = -1) {
  int length = 0;
  while (length != limit && text[length])
    ++length;
  return length;
}

/// Walks over a format and adds the arguments that it names to a message.
template <class Arguments> class Encoder {
public:
  Encoder(Message &message, const char *format, Arguments arguments)
      : message(message), cursor(format), arguments(arguments) {}

  /// Returns the number of arguments.
  int run() {
    while (*cursor)
      if (*cursor++ == '%' && !skip('%'))
        encodeConversion();
    return used;
  }

private:
  bool skip(char c) { return *cursor == c && ++cursor; }

  template <class T> T next() {
    ++used;
    return arguments.template next<T>();
  }

  /// Reads a width or a precision.
  int readNumber() {
    int number = 0;
    if (skip('*')) {
      number = next<int>();
      message.addWord(number);
      return number;
    }
    while (*cursor >= '0' && *cursor <= '9')
      number = number * 10 + (*cursor++ - '0');
    return number;
  }

  void encodeConversion() {
    bool alignLeft = false, isWide = false;
    for (; isOneOf(*cursor, "-+ #0"); ++cursor)
      alignLeft |= *cursor == '-';
    int width = readNumber();
    int precision = skip('.') ? readNumber() : -1;
    for (; *cursor && !isOneOf(*cursor, "diouxXcfFeEgGaAspn"); ++cursor)
      isWide |= isOneOf(*cursor, "ljzt");

    if (*cursor == 's')
      encodeString(alignLeft || width < 0, __builtin_abs(width), precision);
    else if (!isWide && isOneOf(*cursor, "diouxXc"))
      message.addWord(next<uint32_t>());
    else if (*cursor)
      message.addWord(next<uint64_t>());
  }

  /// HIP steps over a string argument by the length that it printed, so the
  /// string has to arrive already cut and padded.
  void encodeString(bool alignLeft, int width, int precision) {
    const char *text = next<const char *>();
    if (!text)
      text = "(null)";
    int length = lengthOf(text, precision);
    int padding = width > length ? width - length : 0;
    message.addText(text, length, alignLeft ? 0 : padding,
                    alignLeft ? padding : 0);
  }

  Message &message;
  const char *cursor;
  Arguments arguments;
  int used = 0;
};

template <class Arguments>
[[gnu::noinline]] int printWith(Stream stream, const char *format,
                                Arguments arguments) {
  if (!format)
    return -1;
  Message message(stream);
  message.addText(format, lengthOf(format));
  int used = Encoder(message, format, arguments).run();
  message.send(/*isLast=*/true);
  return used;
}

} // namespace

int warpwave::print(Stream stream, const char *format, va_list arguments) {
  return printWith(stream, format, VariadicArguments{arguments});
}

extern "C" int __warpwave_printf(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int used = print(Stream::Output, format, arguments);
  va_end(arguments);
  return used;
}

/// What PTX code calls.
extern "C" int vprintf(const char *format, const char *arguments) {
  return printWith(Stream::Output, format, BufferedArguments{arguments});
}
