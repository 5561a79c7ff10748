//===- Teams.cpp - Parallel regions and synchronization -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang's OpenMP code calls LLVM's runtime, but the rest of a CUDA program is
// built and linked by GCC. Two runtimes in one program would each count its
// own threads, so these functions serve Clang's calls with GCC's runtime. The
// pass plugin links them into each object that needs them.
//
// The unnamed parameters are a source location and a thread number, which
// GCC's runtime does not need.
//
//===----------------------------------------------------------------------===//

#include "Gomp.h"

#include <atomic>
#include <cstdarg>
#include <cstddef>
#include <utility>

namespace {
struct Clauses {
  unsigned Threads = 0;
  unsigned Binding = 0;
};

/// The pass plugin refuses a region that shares more variables than this.
constexpr int MaxShared = 128;

struct Region {
  void (*Body)(int *, int *, ...);
  void *Shared[MaxShared];
};
} // namespace

static thread_local Clauses NextRegion;

/// The body ignores the arguments that it does not have.
template <size_t... Positions>
static void callBody(const Region &Work, std::index_sequence<Positions...>) {
  int Thread = omp_get_thread_num();
  Work.Body(&Thread, &Thread, Work.Shared[Positions]...);
}

static void runRegion(void *Work) {
  callBody(*static_cast<Region *>(Work), std::make_index_sequence<MaxShared>());
}

extern "C" {
int __kmpc_global_thread_num(void *) { return 0; }

void __kmpc_push_num_threads(void *, int, int Count) {
  NextRegion.Threads = Count;
}

void __kmpc_push_proc_bind(void *, int, int Kind) { NextRegion.Binding = Kind; }

void __kmpc_fork_call(void *, int Count, void (*Body)(int *, int *, ...), ...) {
  Region Work = {Body, {}};
  va_list Shared;
  va_start(Shared, Body);
  for (int Position = 0; Position < Count; ++Position)
    Work.Shared[Position] = va_arg(Shared, void *);
  va_end(Shared);
  Clauses Given = std::exchange(NextRegion, {});
  GOMP_parallel(runRegion, &Work, Given.Threads, Given.Binding);
}

void __kmpc_serialized_parallel(void *, int) {
  NextRegion = {};
  GOMP_parallel_start([](void *) {}, nullptr, /*Threads=*/1);
}

void __kmpc_end_serialized_parallel(void *, int) { GOMP_parallel_end(); }

void __kmpc_barrier(void *, int) { GOMP_barrier(); }

void __kmpc_flush(void *) {
  std::atomic_thread_fence(std::memory_order_seq_cst);
}

void __kmpc_critical(void *, int, void *Lock) {
  GOMP_critical_name_start(Lock);
}

void __kmpc_critical_with_hint(void *, int, void *Lock, unsigned) {
  GOMP_critical_name_start(Lock);
}

void __kmpc_end_critical(void *, int, void *Lock) {
  GOMP_critical_name_end(Lock);
}

int __kmpc_master(void *, int) { return omp_get_thread_num() == 0; }

void __kmpc_end_master(void *, int) {}

int __kmpc_masked(void *, int, int Thread) {
  return omp_get_thread_num() == Thread;
}

void __kmpc_end_masked(void *, int) {}

int __kmpc_single(void *, int) { return GOMP_single_start(); }

void __kmpc_end_single(void *, int) {}

void __kmpc_copyprivate(void *, int, size_t, void *Variables,
                        void (*Copy)(void *To, void *From), int RanSingle) {
  // Any one thread lends the team a place for the source's address.
  void *Place;
  auto **Source = static_cast<void **>(GOMP_single_copy_start());
  if (!Source)
    GOMP_single_copy_end(Source = &Place);
  if (RanSingle)
    *Source = Variables;
  GOMP_barrier();
  if (!RanSingle)
    Copy(Variables, *Source);
  GOMP_barrier();
}

/// The result 1 tells each thread to add its part itself, and then call the
/// end function.
int __kmpc_reduce_nowait(void *, int, int, size_t, void *, void *, void *Lock) {
  GOMP_critical_name_start(Lock);
  return 1;
}

void __kmpc_end_reduce_nowait(void *, int, void *Lock) {
  GOMP_critical_name_end(Lock);
}

int __kmpc_reduce(void *, int, int, size_t, void *, void *, void *Lock) {
  GOMP_critical_name_start(Lock);
  return 1;
}

void __kmpc_end_reduce(void *, int, void *Lock) {
  GOMP_critical_name_end(Lock);
  GOMP_barrier();
}
}
