//===- Gomp.h - The entry points of GCC's OpenMP runtime --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_OPENMP_GOMP_H
#define WARPWAVE_RUNTIME_SHIM_OPENMP_GOMP_H

using Index = unsigned long long;

enum GompSchedule : long { GompRuntime, GompStatic, GompDynamic, GompGuided };

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
int omp_get_level();
int omp_get_num_threads();
int omp_get_thread_num();

void GOMP_parallel(void (*Body)(void *), void *Data, unsigned Threads,
                   unsigned Binding);
void GOMP_parallel_start(void (*Body)(void *), void *Data, unsigned Threads);
void GOMP_parallel_end();
void GOMP_barrier();
void GOMP_critical_name_start(void *Lock);
void GOMP_critical_name_end(void *Lock);
bool GOMP_single_start();
void *GOMP_single_copy_start();
void GOMP_single_copy_end(void *Data);

bool GOMP_loop_ull_start(bool Up, Index Start, Index End, Index Step,
                         GompSchedule Schedule, Index Chunk, Index *First,
                         Index *Limit, void *Reductions, void **Memory);
bool GOMP_loop_ull_ordered_start(bool Up, Index Start, Index End, Index Step,
                                 GompSchedule Schedule, Index Chunk,
                                 Index *First, Index *Limit, void *Reductions,
                                 void **Memory);
bool GOMP_loop_ull_runtime_next(Index *First, Index *Limit);
bool GOMP_loop_ull_ordered_runtime_next(Index *First, Index *Limit);
void GOMP_loop_end_nowait();
void GOMP_ordered_start();
void GOMP_ordered_end();

void GOMP_task(void (*Body)(void *), void *Data, void (*Copy)(void *, void *),
               long Size, long Alignment, bool MayDefer, unsigned Flags,
               void **Dependences, int Priority, void *Detach);
void GOMP_taskwait();
void GOMP_taskyield();
void GOMP_taskgroup_start();
void GOMP_taskgroup_end();
}
// NOLINTEND(readability-identifier-naming)

#endif // WARPWAVE_RUNTIME_SHIM_OPENMP_GOMP_H
