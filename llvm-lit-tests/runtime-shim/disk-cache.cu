// Checks that compiled PTX is kept privately, within its limit, and apart for
// each chip, and that damaged files and racing processes do no harm.
// REQUIRES: simulator
// DEFINE: %{load} = env WARPWAVE_SIM=gfx1100 CUDA_CACHE_PATH=%t.cache
// RUN: rm -rf %t.cache %t.home && nvcc %s -lcuda -o %t
// RUN: %{load} %t 2 && ls %t.cache/kernels/llvmcache-* | count 1
// RUN: stat -c %%a %t.cache/kernels %t.cache/kernels/llvmcache-* | FileCheck %s
// CHECK: 700
// CHECK-NEXT: 600
//
// A hit leaves the file alone, and half a file is a miss.
// RUN: ls -i %t.cache/kernels/llvmcache-* > %t.before
// RUN: %{load} %t 1 && ls -i %t.cache/kernels/llvmcache-* | diff - %t.before
// RUN: truncate -s 999 %t.cache/kernels/llvmcache-*
// RUN: %{load} %t 1 && find %t.cache -size +3 -type f | count 1
//
// RUN: %{load} WARPWAVE_SIM=gfx1030 %t 1 && find %t.cache -size +3 -type f | count 2
//
// A writer that is killed leaves a draft, which goes when the folder is full.
// RUN: not --crash %{load} WARPWAVE_SIM=gfx90a DIE_IN_WRITE=1 %t 1
// RUN: ls %t.cache/kernels/llvmcache-*-* | count 1
// RUN: %{load} WARPWAVE_SIM=gfx90a %t 1 && ls %t.cache/kernels/llvmcache-* | count 4
// RUN: %{load} WARPWAVE_SIM=gfx942 CUDA_CACHE_MAXSIZE=1 %t 1 && find %t.cache -size +0 -type f | count 0
// RUN: chmod 777 %t.cache/kernels && %{load} %t 1 && find %t.cache -size +3 -type f | count 0
#include <csignal>
#include <cuda.h>
#include <filesystem>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// Stands in for the C library's, to die halfway through a write to the cache.
ssize_t write(int file, const void *bytes, size_t size) {
  auto path =
      std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file));
  if (!getenv("DIE_IN_WRITE") || path.parent_path().filename() != "kernels")
    return syscall(SYS_write, file, bytes, size);
  syscall(SYS_write, file, bytes, size / 2);
  return raise(SIGKILL);
}

// The argument is the number of processes.
int main(int, char **arguments) {
  int status = 0;
  pid_t child = atoi(arguments[1]) > 1 ? fork() : 0;
  CUmodule module;
  CUfunction function;
  bool failed =
      cudaFree(nullptr) ||
      cuModuleLoadData(&module, ".version 7.0\n.target sm_80\n.address_size "
                                "64\n.visible .entry k() { ret; }") ||
      cuModuleGetFunction(&function, module, "k");
  if (child)
    wait(&status);
  return failed || status;
}
