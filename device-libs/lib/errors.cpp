//===- errors.cpp - Traps and failed assertions ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// HIP aborts the process when a wave executes s_trap. To fail as CUDA does, a
// wave leaves an error code for the runtime and ends in the ordinary way.
//
//===----------------------------------------------------------------------===//

#include "printf.h"

#include <stddef.h>

extern "C" {
/// A word of host memory. The runtime sets this when it loads a code object.
[[gnu::visibility("protected")]] unsigned *volatile __warpwave_error_word;

size_t __ockl_get_group_id(unsigned dimension);
size_t __ockl_get_local_id(unsigned dimension);
}

using namespace warpwave;

/// Values of cudaError_t.
enum Failure : unsigned {
  IllegalAddress = 700,
  Assertion = 710,
  LaunchFailure = 719
};

[[noreturn]] static void fail(Failure failure) {
  if (unsigned *word = __warpwave_error_word)
    __atomic_store_n(word, failure, __ATOMIC_SEQ_CST);
  __builtin_amdgcn_endpgm();
}

extern "C" {

[[noreturn]] void __warpwave_trap() { fail(LaunchFailure); }
[[noreturn]] void __warpwave_illegal_address() { fail(IllegalAddress); }
[[noreturn]] void __cxa_pure_virtual() { fail(LaunchFailure); }
[[noreturn]] void __cxa_deleted_virtual() { fail(LaunchFailure); }

[[noreturn, gnu::noinline, gnu::cold]] void
__assert_fail(const char *condition, const char *file, unsigned line,
              const char *function) {
  struct {
    const char *file;
    size_t line;
    const char *function;
    size_t block[3], thread[3];
    const char *condition;
  } arguments = {file, line, function, {}, {}, condition};
  for (unsigned i = 0; i < 3; ++i) {
    arguments.block[i] = __ockl_get_group_id(i);
    arguments.thread[i] = __ockl_get_local_id(i);
  }
  print(Stream::Error,
        "%s:%zu: %s: block: [%zu,%zu,%zu], thread: [%zu,%zu,%zu] "
        "Assertion `%s` failed.\n",
        &arguments);
  fail(Assertion);
}

/// What PTX code calls. The last parameter is the size of a character.
[[noreturn]] void __assertfail(const char *condition, const char *file,
                               unsigned line, const char *function, size_t) {
  __assert_fail(condition, file, line, function);
}

} // extern "C"
