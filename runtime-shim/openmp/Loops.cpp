//===- Loops.cpp - Loops that a team shares -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang counts a loop's iterations from zero in steps of one, and gives bounds
// that include the last one. See Teams.cpp for the rest.
//
//===----------------------------------------------------------------------===//

#include "Gomp.h"

#include <algorithm>
#include <cstdint>

namespace {
/// Clang's numbers for the schedule clause.
enum Schedule {
  StaticChunked = 33,
  Static = 34,
  Dynamic = 35,
  Guided = 36,
  Runtime = 37,
  Auto = 38,
  /// Added to a schedule for a loop with an ordered clause.
  Ordered = 32,
  /// The bits above are modifiers that only permit reordering.
  KindMask = 0xff,
};

/// A loop whose iterations GCC's runtime hands out.
struct Dispatch {
  Index First, Limit, End;
  bool IsOrdered;
  /// GCC's runtime gives out the first chunk when the loop starts.
  bool IsNew, HasChunk;
  /// The loop of an enclosing parallel region.
  Dispatch *Outer;
};
} // namespace

static thread_local Dispatch *Current;

template <class T>
static void divideStatically(int Kind, int *RunsLast, T *Lower, T *Upper,
                             T *Stride, T Chunk) {
  Index Thread = omp_get_thread_num(), Threads = omp_get_num_threads();
  Index Count = Index(*Upper) + 1, First, Size;
  if ((Kind & KindMask) == Static) {
    Size = Count / Threads + (Thread < Count % Threads);
    First = Thread * (Count / Threads) + std::min(Thread, Count % Threads);
    *Stride = Count;
    *RunsLast = Size > 0 && First + Size == Count;
  } else {
    Size = std::clamp<Index>(Chunk, 1, Count);
    First = std::min(Thread * Size, Count);
    *Stride = std::min(Size * Threads, Count);
    *RunsLast = Thread == (Count - 1) / Size % Threads;
  }
  *Lower = First;
  *Upper = First + Size - 1;
}

static GompSchedule translateSchedule(int Kind) {
  switch (Kind) {
  case Dynamic:
    return GompDynamic;
  case Guided:
    return GompGuided;
  case Runtime:
    return GompRuntime;
  default:
    return GompStatic;
  }
}

static void startDispatch(int Kind, Index Upper, Index Chunk) {
  Kind &= KindMask;
  bool IsOrdered = Kind >= StaticChunked + Ordered;
  if (IsOrdered)
    Kind -= Ordered;
  if (Kind == Static || Kind == Auto)
    Chunk = 0;
  Dispatch *Loop = Current = new Dispatch{.End = Upper + 1,
                                          .IsOrdered = IsOrdered,
                                          .IsNew = true,
                                          .Outer = Current};
  Loop->HasChunk =
      (IsOrdered ? GOMP_loop_ull_ordered_start : GOMP_loop_ull_start)(
          /*Up=*/true, 0, Loop->End, 1, translateSchedule(Kind), Chunk,
          &Loop->First, &Loop->Limit, nullptr, nullptr);
}

template <class T>
static bool takeChunk(int *RunsLast, T *Lower, T *Upper, T *Stride) {
  Dispatch *Loop = Current;
  if (!Loop->IsNew)
    Loop->HasChunk = (Loop->IsOrdered ? GOMP_loop_ull_ordered_runtime_next
                                      : GOMP_loop_ull_runtime_next)(
        &Loop->First, &Loop->Limit);
  Loop->IsNew = false;
  if (!Loop->HasChunk) {
    GOMP_loop_end_nowait();
    Current = Loop->Outer;
    delete Loop;
    return false;
  }
  *Lower = Loop->First;
  *Upper = Loop->Limit - 1;
  *Stride = 1;
  *RunsLast |= Loop->Limit == Loop->End;
  return true;
}

/// The entry points for loops whose counter has the type T.
#define DEFINE_LOOPS(Suffix, T)                                                \
  void __kmpc_for_static_init_##Suffix(void *, int, int Kind, int *RunsLast,   \
                                       T *Lower, T *Upper, T *Stride, T,       \
                                       T Chunk) {                              \
    divideStatically(Kind, RunsLast, Lower, Upper, Stride, Chunk);             \
  }                                                                            \
  void __kmpc_dispatch_init_##Suffix(void *, int, int Kind, T, T Upper, T,     \
                                     T Chunk) {                                \
    startDispatch(Kind, Upper, Chunk);                                         \
  }                                                                            \
  int __kmpc_dispatch_next_##Suffix(void *, int, int *RunsLast, T *Lower,      \
                                    T *Upper, T *Stride) {                     \
    return takeChunk(RunsLast, Lower, Upper, Stride);                          \
  }                                                                            \
  void __kmpc_dispatch_fini_##Suffix(void *, int) {}

extern "C" {
DEFINE_LOOPS(4, int32_t)
DEFINE_LOOPS(4u, uint32_t)
DEFINE_LOOPS(8, int64_t)
DEFINE_LOOPS(8u, uint64_t)

void __kmpc_for_static_fini(void *, int) {}

void __kmpc_dispatch_deinit(void *, int) {}

void __kmpc_ordered(void *, int) { GOMP_ordered_start(); }

void __kmpc_end_ordered(void *, int) { GOMP_ordered_end(); }
}
