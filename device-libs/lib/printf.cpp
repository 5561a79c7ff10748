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

#include <stdarg.h>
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

  void addCharacter(char c) {
    partial |= uint64_t(uint8_t(c)) << partialBits;
    partialBits += 8;
    if (c == 0 || partialBits == 64) {
      addWord(partial);
      partial = partialBits = 0;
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
  /// The characters that do not fill a word yet.
  uint64_t partial = 0;
  unsigned partialBits = 0;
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

template <unsigned Size> bool isOneOf(char c, const char (&set)[Size]) {
  bool found = false;
#pragma unroll
  for (unsigned i = 0; i + 1 < Size; ++i)
    found |= c == set[i];
  return found;
}

/// The letter that ends the conversion at `text`, or the end of the string.
const char *findLetter(const char *text) {
  while (*text && !isOneOf(*text, "diouxXcfFeEgGaAspn"))
    ++text;
  return text;
}

// HIP steps over a string argument by the length that it printed, which is
// wrong if a width or precision changed that. So strings are cut and padded
// here, and the host sees a bare %s.

void addFormat(Message &message, const char *format) {
  bool opens = false;
  do {
    if (opens && *format != '%' && *findLetter(format) == 's')
      format = findLetter(format);
    opens = !opens && *format == '%';
    message.addCharacter(*format);
  } while (*format++);
}

/// A negative width pads on the right, and a negative precision does not cut.
void addString(Message &message, const char *text, int width, int precision) {
  if (!text)
    text = "(null)";
  int length = 0;
  while (length != precision && text[length])
    ++length;
  int begin = width > length ? length - width : 0;
  int end = -width > length ? -width : length;
#pragma nounroll
  for (int i = begin; i <= end; ++i)
    message.addCharacter(i == end ? 0 : i >= 0 && i < length ? text[i] : ' ');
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
    if (skip('*'))
      return next<int>();
    int number = 0;
    while (*cursor >= '0' && *cursor <= '9')
      number = number * 10 + (*cursor++ - '0');
    return number;
  }

  void encodeString() {
    bool alignLeft = false;
    for (; isOneOf(*cursor, "-+ #0"); ++cursor)
      alignLeft |= *cursor == '-';
    int width = readNumber();
    int precision = skip('.') ? readNumber() : -1;
    addString(message, next<const char *>(),
              alignLeft && width > 0 ? -width : width, precision);
  }

  void encodeConversion() {
    const char *letter = findLetter(cursor);
    if (*letter == 's')
      return encodeString();
    bool isWide = !isOneOf(*letter, "diouxXc");
    for (; cursor != letter; ++cursor) {
      isWide |= isOneOf(*cursor, "ljzt");
      if (*cursor == '*')
        message.addWord(next<int>());
    }
    if (*letter)
      message.addWord(isWide ? next<uint64_t>() : next<uint32_t>());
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
  addFormat(message, format);
  int used = Encoder(message, format, arguments).run();
  message.send(/*isLast=*/true);
  return used;
}

} // namespace

int warpwave::print(Stream stream, const char *format, const void *arguments) {
  return printWith(stream, format,
                   BufferedArguments{static_cast<const char *>(arguments)});
}

extern "C" int __warpwave_printf(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int used = printWith(Stream::Output, format, VariadicArguments{arguments});
  va_end(arguments);
  return used;
}

/// What PTX code calls.
extern "C" int vprintf(const char *format, const void *arguments) {
  return print(Stream::Output, format, arguments);
}
