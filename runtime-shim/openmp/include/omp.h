//===- omp.h - GCC's omp.h, for Clang ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenMP in CUDA sources runs on GCC's runtime, whose lock types differ from
// those in Clang's own omp.h. nvcc defines the macro.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_OPENMP_INCLUDE_OMP_H
#define WARPWAVE_RUNTIME_SHIM_OPENMP_INCLUDE_OMP_H

#include __WARPWAVE_GCC_OMP_H

#endif // WARPWAVE_RUNTIME_SHIM_OPENMP_INCLUDE_OMP_H
