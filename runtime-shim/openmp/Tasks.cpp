//===- Tasks.cpp - Tasks --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// See Teams.cpp.
//
//===----------------------------------------------------------------------===//

#include "Gomp.h"

#include <cstddef>
#include <new>

namespace {
/// The start of the block that Clang fills in. Private variables follow.
struct Task {
  void *Shared;
  int (*Body)(int, Task *);
  int Part;
  int (*DestroyPrivates)(int, Task *);
};

enum TaskFlags { IsFinal = 2, HasDestructors = 8 };

/// Our own data, just before the Task.
struct alignas(64) Header {
  int Flags;
  bool IsRunning = false;
  /// An untied task submits itself again for each further part of its body.
  bool HasNextPart = false;

  static Header &of(Task *Work) { return reinterpret_cast<Header *>(Work)[-1]; }
};
} // namespace

static void destroy(Task *Work) {
  if (Header::of(Work).Flags & HasDestructors)
    Work->DestroyPrivates(0, Work);
  operator delete(&Header::of(Work), std::align_val_t(alignof(Header)));
}

static void runRemainingParts(Task *Work) {
  while (Header::of(Work).HasNextPart) {
    Header::of(Work).HasNextPart = false;
    Work->Body(0, Work);
  }
  destroy(Work);
}

static void submit(Task *Work, bool MayDefer) {
  Header &State = Header::of(Work);
  State.HasNextPart = true;
  if (State.IsRunning)
    return;
  State.IsRunning = true;
  // IsFinal has the same value in both runtimes.
  GOMP_task([](void *Data) { runRemainingParts(*static_cast<Task **>(Data)); },
            &Work, nullptr, sizeof(Task *), alignof(Task *), MayDefer,
            State.Flags & IsFinal, nullptr, 0, nullptr);
}

extern "C" {
void *__kmpc_omp_task_alloc(void *, int, int Flags, size_t TaskSize,
                            size_t SharedSize, int (*Body)(int, Task *)) {
  void *Memory = operator new(sizeof(Header) + TaskSize + SharedSize,
                              std::align_val_t(alignof(Header)));
  auto *Start = reinterpret_cast<char *>(new (Memory) Header{Flags} + 1);
  return new (Start) Task{Start + TaskSize, Body, 0, nullptr};
}

int __kmpc_omp_task(void *, int, Task *Work) {
  submit(Work, /*MayDefer=*/true);
  return 0;
}

/// Tasks that run in the order of their creation meet every dependence.
int __kmpc_omp_task_with_deps(void *, int, Task *Work, int, void *, int,
                              void *) {
  submit(Work, /*MayDefer=*/false);
  return 0;
}

void __kmpc_omp_taskwait_deps_51(void *, int, int, void *, int, void *, int) {}

void __kmpc_omp_task_begin_if0(void *, int, Task *Work) {
  Header::of(Work).IsRunning = true;
}

void __kmpc_omp_task_complete_if0(void *, int, Task *Work) {
  runRemainingParts(Work);
}

int __kmpc_omp_taskwait(void *, int) {
  GOMP_taskwait();
  return 0;
}

int __kmpc_omp_taskyield(void *, int, int) {
  GOMP_taskyield();
  return 0;
}

void __kmpc_taskgroup(void *, int) { GOMP_taskgroup_start(); }

void __kmpc_end_taskgroup(void *, int) { GOMP_taskgroup_end(); }
}
