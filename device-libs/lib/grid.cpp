//===- grid.cpp - The barrier of a whole grid -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

extern "C" {

int __ockl_grid_is_valid();
void __ockl_grid_sync();
[[noreturn]] void __warpwave_trap();

/// Out of line, so that the compiler does not take the barrier's polling for
/// lanes that wait on each other.
[[gnu::noinline]] void __warpwave_sync_grid() {
  // Only a cooperative launch has all its blocks running at once.
  if (!__ockl_grid_is_valid())
    __warpwave_trap();
  __ockl_grid_sync();
}

} // extern "C"
