//===- Device.h - The GPUs of the process -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_DEVICE_H
#define WARPWAVE_RUNTIME_SHIM_CORE_DEVICE_H

#include "core/Hip.h"
#include "core/Object.h"

#include <array>

namespace warpwave {

/// CUDA's limits on a launch. Every AMD chip can meet them.
constexpr unsigned MaxBlockThreads = 1024, MaxBlockDepth = 64;
constexpr unsigned MaxGridWidth = INT_MAX, MaxGridHeight = 65535;
/// More shared memory than this is only for kernels that ask for it.
constexpr unsigned DefaultSharedBytes = 48 << 10;
constexpr unsigned TextureAlignment = 256, PitchAlignment = 32;

class Device {
public:
  explicit Device(int Ordinal);

  int hipAttribute(HipAttribute Which) const;
  /// Takes the runtime's or the driver's name of an attribute.
  int attribute(int Which) const;
  cudaDeviceProp properties() const;
  std::string pciBusId() const;

  /// Makes this HIP's current device.
  void select();

  /// The failure of an earlier kernel. It lasts until the device is reset.
  cudaError_t stickyError() const;
  void checkStickyError() const {
    if (cudaError_t Code = stickyError()) [[unlikely]]
      fail(Code, "an earlier kernel on device %d failed", Ordinal);
  }

  /// The word in host memory where a failing kernel stores its error.
  unsigned *errorWord();

  /// The memory behind malloc in device code, as that code describes it.
  struct HeapBlock {
    void *Base;
    size_t Size;
  };
  HeapBlock heap();

  size_t limit(unsigned Which);
  void setLimit(unsigned Which, size_t Value);

  /// Forgets the sticky error, the heap and the limits.
  void reset();

  /// Copies at once, whatever the program's streams are waiting for.
  void copyNow(void *To, const void *From, size_t Size);

  /// HIP's streams are reused and never destroyed: hipStreamDestroy waits for
  /// the stream's work, and leaves the stream's events dangling.
  void *acquireStream(unsigned Flags, HipPriority Priority);
  void releaseStream(void *HipStream);

  /// Waits for what is now in these streams of HIP's, or for a kernel's fault.
  void waitFor(std::span<void *const> HipStreams);
  void waitForAll();
  /// Waits for an event of HIP's, or for a kernel's fault.
  void waitForEvent(void *HipEvent);

  const int Ordinal;
  HipProperties Identity;
  /// Such as "gfx1100".
  std::string Chip;
  unsigned SharedBytesPerBlock;

private:
  struct PooledStream {
    void *Hip;
    unsigned Flags;
    HipPriority Priority;
    bool InUse;
  };

  void *utilityStream();
  void applyStackLimit(size_t Bytes);

  std::recursive_mutex Lock;
  std::atomic<unsigned *> ErrorWord = nullptr;
  HeapBlock Heap = {};
  std::array<size_t, cudaLimitPersistingL2CacheSize + 1> Limits;
  void *Utility = nullptr;
  std::vector<PooledStream> Streams;
  std::vector<void *> SpareEvents;
};

/// Selects a device in HIP until the end of the scope.
class DeviceScope {
public:
  explicit DeviceScope(Device &Inner);
  DeviceScope(const DeviceScope &) = delete;
  ~DeviceScope();

private:
  int Outer;
};

enum class Phase { Idle, Running, Unloading };
Phase phase();

/// Loads HIP and finds the devices, once. A failure is repeated on every call.
void initialize();

int deviceCount();
Device &findDevice(int Ordinal);
int findDeviceByPciBusId(const char *Text);
int chooseDevice(const cudaDeviceProp &Wanted);
CUdevprop legacyProperties(const Device &Gpu);

bool canAccessPeer(int Ordinal, int Peer);
int peerAttribute(int Which, int Ordinal, int Peer);

/// Whether a memory fault has stopped the process's GPU queues for good.
bool queuesAreLost();

/// The compute capability that devices report, such as 860.
int reportedCudaArch();
void noteCudaArch(int CudaArch);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_DEVICE_H
