//===- new.cpp - The device's new and delete ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With no exceptions on the device, new returns null when the heap is full.
// The other forms call the plain ones, which a program may replace.
//
//===----------------------------------------------------------------------===//

#include <stddef.h>

namespace std {
enum class align_val_t : size_t {};
} // namespace std

extern "C" {
void *__nv_aligned_device_malloc(size_t size, size_t alignment);
void *malloc(size_t size);
void free(void *memory);
}

using std::align_val_t;

// Weak, so that the library's own calls are not inlined.
[[gnu::weak]] void *operator new(size_t size) { return malloc(size); }
[[gnu::weak]] void operator delete(void *memory) noexcept { free(memory); }

void *operator new[](size_t size) { return operator new(size); }

void operator delete[](void *memory) noexcept { operator delete(memory); }
void operator delete(void *memory, size_t) noexcept { operator delete(memory); }
void operator delete[](void *memory, size_t) noexcept {
  operator delete(memory);
}

void *operator new(size_t size, align_val_t alignment) {
  return __nv_aligned_device_malloc(size, size_t(alignment));
}
void *operator new[](size_t size, align_val_t alignment) {
  return operator new(size, alignment);
}
void operator delete(void *memory, align_val_t) noexcept { free(memory); }
void operator delete[](void *memory, align_val_t) noexcept { free(memory); }
void operator delete(void *memory, size_t, align_val_t) noexcept {
  free(memory);
}
void operator delete[](void *memory, size_t, align_val_t) noexcept {
  free(memory);
}
