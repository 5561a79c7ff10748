//===- HsaClient.h - Runs kernels through HSA -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TESTS_SIMULATOR_INPUTS_HSACLIENT_H
#define WARPWAVE_TESTS_SIMULATOR_INPUTS_HSACLIENT_H

#include <hsa/hsa_ext_amd.h>

#include <array>
#include <cstdint>
#include <source_location>
#include <string>
#include <vector>

/// Ends the program, naming the caller's line, unless `Holds`.
void require(bool Holds,
             std::source_location Where = std::source_location::current());
inline void
check(hsa_status_t Status,
      std::source_location Where = std::source_location::current()) {
  require(Status == HSA_STATUS_SUCCESS, Where);
}

using Size3 = std::array<uint32_t, 3>;

struct Kernel {
  uint64_t Object;
  uint32_t LdsBytes, ScratchBytes;
};

/// One GPU, with a queue of its own.
class Gpu {
public:
  explicit Gpu(unsigned Index = 0);
  Gpu(const Gpu &) = delete;
  ~Gpu();

  hsa_status_t load(const std::string &Path);
  Kernel kernel(const std::string &Name) const;

  /// Zero-filled memory that the host can reach too.
  template <typename T> T *allocate(size_t Count) {
    void *Memory;
    check(hsa_amd_memory_pool_allocate(Pool, Count * sizeof(T), 0, &Memory));
    return static_cast<T *>(Memory);
  }

  /// Starts a kernel with 64-bit arguments. One may be under way at a time.
  void start(const Kernel &K, Size3 Groups, Size3 Threads,
             const std::vector<const void *> &Arguments);
  void wait();
  void run(const Kernel &K, Size3 Groups, Size3 Threads,
           const std::vector<const void *> &Arguments) {
    start(K, Groups, Threads, Arguments);
    wait();
  }

  hsa_agent_t Agent;
  hsa_amd_memory_pool_t Pool;
  /// Falls to 0 when the kernel has ended.
  hsa_signal_t Done;

private:
  hsa_queue_t *Queue;
  hsa_executable_t Executable;
  const void **ArgumentBuffer;
};

#endif // WARPWAVE_TESTS_SIMULATOR_INPUTS_HSACLIENT_H
