//===- heap.cpp - malloc and new on the device ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The runtime provides one zero-filled block: a few counters, a bitmap with a
// bit for each granule that is in use, and the granules. No thread ever waits
// for another, since lanes of one wave cannot take turns at a lock.
//
//===----------------------------------------------------------------------===//

#include <stddef.h>
#include <stdint.h>

struct HeapBlock {
  char *base;
  size_t size;
};

extern "C" {
/// The runtime sets this when it loads a code object.
[[gnu::visibility("protected")]] volatile HeapBlock __warpwave_heap;
}

namespace {

class Atomic {
public:
  uint64_t load() {
    return __scoped_atomic_load_n(&value, __ATOMIC_RELAXED, scope);
  }
  uint64_t add(uint64_t amount) {
    return __scoped_atomic_fetch_add(&value, amount, __ATOMIC_RELAXED, scope);
  }
  /// On failure, updates `expected`.
  bool replace(uint64_t &expected, uint64_t desired) {
    return __scoped_atomic_compare_exchange_n(&value, &expected, desired, false,
                                              __ATOMIC_ACQUIRE,
                                              __ATOMIC_RELAXED, scope);
  }
  void clear(uint64_t bits) {
    __scoped_atomic_fetch_and(&value, ~bits, __ATOMIC_RELEASE, scope);
  }

private:
  static constexpr int scope = __MEMORY_SCOPE_DEVICE;
  uint64_t value;
};

/// Consecutive granules. The granule before an allocation holds its run.
struct Run {
  uint64_t begin, end;

  /// The run's part of the bitmap word that holds granule `from`.
  uint64_t bitsFrom(uint64_t from) const {
    uint64_t bits = ~0ull << from % 64;
    return end / 64 == from / 64 ? bits & ~(~0ull << end % 64) : bits;
  }
};

constexpr size_t granuleSize = sizeof(Run);

uint64_t nextWord(uint64_t granule) { return (granule | 63) + 1; }

class Heap {
public:
  Heap() {
    char *base = __warpwave_heap.base;
    size_t size = __warpwave_heap.size;
    // Each word of the bitmap comes with 64 granules.
    size_t overhead = sizeof(Counters) + granuleSize;
    size_t words =
        size > overhead ? (size - overhead) / (8 + 64 * granuleSize) : 0;
    counters = reinterpret_cast<Counters *>(base);
    bitmap = reinterpret_cast<Atomic *>(counters + 1);
    granules = reinterpret_cast<Run *>(bitmap + __builtin_align_up(words, 2));
    capacity = words * 64;
  }

  void *allocate(size_t size, size_t alignment) {
    if (size >= capacity * granuleSize || alignment >= capacity * granuleSize)
      return nullptr;
    uint64_t count = (size + alignment + granuleSize - 1) / granuleSize;
    if (!reserve(count))
      return nullptr;

    // Threads start at different places, so that they rarely collide.
    uint64_t start = counters->cursor.add(count) % capacity;
    Run run;
    if (!claimFirstFit(start, count, run) && !claimFirstFit(0, count, run)) {
      counters->used.add(-count);
      return nullptr;
    }
    Run *memory = __builtin_align_up(granules + run.begin + 1, alignment);
    memory[-1] = run;
    return memory;
  }

  void deallocate(void *memory) {
    Run run = static_cast<Run *>(memory)[-1];
    release(run);
    uint64_t count = run.end - run.begin;
    // Stepping back keeps short-lived allocations from sweeping the heap.
    uint64_t cursor = counters->cursor.load();
    if (counters->used.add(-count) == count)
      counters->cursor.replace(cursor, 0);
    else if (cursor % capacity == run.end)
      counters->cursor.replace(cursor, cursor - count);
  }

private:
  struct Counters {
    Atomic used, cursor;
  };

  /// Refuses at once what cannot fit, which saves a search of a full heap.
  bool reserve(uint64_t count) {
    if (counters->used.load() + count > capacity)
      return false;
    counters->used.add(count);
    return true;
  }

  bool claimFirstFit(uint64_t start, uint64_t count, Run &run) {
    for (; start + count <= capacity; start = skipUsed(start)) {
      run = {start, start + count};
      start = claim(run);
      if (start == run.end)
        return true;
    }
    return false;
  }

  /// Marks the run as used and returns its end, or else returns a granule in
  /// the way. Going upwards lets one of several rivals win.
  uint64_t claim(Run run) {
    for (uint64_t at = run.begin; at < run.end; at = nextWord(at)) {
      Atomic &word = bitmap[at / 64];
      uint64_t wanted = run.bitsFrom(at), bits = word.load();
      while (!(bits & wanted) && !word.replace(bits, bits | wanted))
        ;
      if (bits & wanted) {
        release({run.begin, at});
        return (at | 63) - __builtin_clzll(bits & wanted);
      }
    }
    return run.end;
  }

  /// The first granule from `at` on that is free.
  uint64_t skipUsed(uint64_t at) {
    for (; at < capacity; at = nextWord(at))
      if (uint64_t free = ~bitmap[at / 64].load() >> at % 64)
        return at + __builtin_ctzll(free);
    return capacity;
  }

  void release(Run run) {
    for (uint64_t at = run.begin; at < run.end; at = nextWord(at))
      bitmap[at / 64].clear(run.bitsFrom(at));
  }

  Counters *counters;
  Atomic *bitmap;
  Run *granules;
  uint64_t capacity;
};

} // namespace

extern "C" {

[[gnu::noinline]] void *__nv_aligned_device_malloc(size_t size,
                                                   size_t alignment) {
  if (__builtin_popcountll(alignment) != 1)
    return nullptr;
  return Heap().allocate(size,
                         alignment > granuleSize ? alignment : granuleSize);
}

/// What libcu++'s aligned_alloc calls.
void *__cuda_syscall_aligned_malloc(size_t size, size_t alignment) {
  return __nv_aligned_device_malloc(size, alignment);
}

void *malloc(size_t size) { return __nv_aligned_device_malloc(size, 1); }

[[gnu::noinline]] void free(void *memory) {
  if (memory)
    Heap().deallocate(memory);
}

} // extern "C"
