//===- grid.cpp - The barrier of a whole grid -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

extern "C" {

int __ockl_grid_is_valid();
void __ockl_grid_sync();
[[noreturn]] void __warpwave_trap();

void __warpwave_sync_grid() {
  // Only a cooperative launch has all its blocks running at once.
  if (!__ockl_grid_is_valid())
    __warpwave_trap();
  __ockl_grid_sync();
  // ockl fences only before it waits, which could leave stale lines in caches.
  __scoped_atomic_thread_fence(__ATOMIC_ACQUIRE, __MEMORY_SCOPE_DEVICE);
}

} // extern "C"
