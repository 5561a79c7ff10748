//===- Device.cpp - The GPUs of the process -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Device.h"

#include <cstring>
#include <dlfcn.h>
#include <hsa/hsa_ext_amd.h>
#include <thread>
#include <unistd.h>

using namespace warpwave;
using namespace std::chrono_literals;

/// By cudaLimit.
static constexpr std::array<size_t, 7> DefaultLimits = {
    1024, 1 << 20, 8 << 20, 2, 2048, 64, 0};

static std::vector<std::unique_ptr<Device>> Devices;
static std::atomic<Phase> CurrentPhase = Phase::Idle;
/// What has stopped the queues, if anything.
static std::atomic<cudaError_t> Fault;
static std::atomic<uint64_t> FaultAddress;
static thread_local int SelectedInHip = 0;

Phase warpwave::phase() { return CurrentPhase.load(std::memory_order_acquire); }

bool warpwave::queuesAreLost() { return Fault; }

/// HSA aborts the process unless a handler accepts the fault.
static hsa_status_t onSystemEvent(const hsa_amd_event_t *Event, void *) {
  if (Event->event_type == HSA_AMD_GPU_MEMORY_FAULT_EVENT) {
    FaultAddress = Event->memory_fault.virtual_address;
    Fault = cudaErrorIllegalAddress;
  } else if (Event->event_type == HSA_AMD_GPU_HW_EXCEPTION_EVENT) {
    Fault = Event->hw_exception.reset_cause == HSA_AMD_HW_EXCEPTION_CAUSE_ECC
                ? cudaErrorECCUncorrectable
                : cudaErrorLaunchTimeout;
  } else {
    return HSA_STATUS_ERROR;
  }
  return HSA_STATUS_SUCCESS;
}

/// Runs just before HIP's own destructors.
static void onExit(int Status, void *) {
  CurrentPhase = Phase::Unloading;
  // Those would wait for ever on a queue that has stopped.
  if (queuesAreLost()) {
    fflush(nullptr);
    _exit(Status);
  }
}

static void findDevices() {
  const char *Visible = getenv("CUDA_VISIBLE_DEVICES");
  const char *Hidden = "CUDA_VISIBLE_DEVICES hides every device";
  require(!Visible || isalnum(*Visible), cudaErrorNoDevice, Hidden);

  void *Hip = loadHip();
  int Count = 0;
  if (hipGetDeviceCount.Unchecked(&Count) || !Count) {
    require(!Visible, cudaErrorNoDevice, Hidden);
    failAloud(cudaErrorNoDevice,
              "no AMD GPU was found. To use the simulator, set "
              "WARPWAVE_SIM=gfx1100 or start the program with `warpwave run`");
  }
  for (int Ordinal = 0; Ordinal < Count; ++Ordinal)
    Devices.push_back(std::make_unique<Device>(Ordinal));

  using Register = decltype(&hsa_amd_register_system_event_handler);
  reinterpret_cast<Register>(dlsym(
      Hip, "hsa_amd_register_system_event_handler"))(onSystemEvent, nullptr);
  on_exit(onExit, nullptr);
  CurrentPhase = Phase::Running;
}

void warpwave::initialize() {
  static const std::exception_ptr Outcome = []() -> std::exception_ptr {
    try {
      findDevices();
      return nullptr;
    } catch (const Failure &) {
      return std::current_exception();
    }
  }();
  if (Outcome)
    std::rethrow_exception(Outcome);
}

int warpwave::deviceCount() { return Devices.size(); }

Device &warpwave::findDevice(int Ordinal) {
  if (Ordinal < 0 || Ordinal >= deviceCount())
    fail(cudaErrorInvalidDevice, "there is no device %d; the last is %d",
         Ordinal, deviceCount() - 1);
  return *Devices[Ordinal];
}

Device::Device(int Ordinal) : Ordinal(Ordinal), Limits(DefaultLimits) {
  hipGetDevicePropertiesR0600(&Identity, Ordinal);
  Chip.assign(Identity.Target, strcspn(Identity.Target, ":"));
  SharedBytesPerBlock = hipAttribute(HipAttribute::MaxSharedMemoryPerBlock);
  DeviceScope Scope(*this);
  applyStackLimit(Limits[cudaLimitStackSize]);
}

void Device::select() {
  if (SelectedInHip != Ordinal) [[unlikely]] {
    hipSetDevice(Ordinal);
    SelectedInHip = Ordinal;
  }
}

DeviceScope::DeviceScope(Device &Inner) : Outer(SelectedInHip) {
  Inner.select();
}

DeviceScope::~DeviceScope() {
  if (SelectedInHip != Outer)
    hipSetDevice.Unchecked(SelectedInHip = Outer);
}

cudaError_t Device::stickyError() const {
  unsigned *Word = ErrorWord.load(std::memory_order_acquire);
  if (unsigned Code = Word ? std::atomic_ref(*Word).load() : 0)
    return cudaError_t(Code);
  return Fault;
}

unsigned *Device::errorWord() {
  std::lock_guard Guard(Lock);
  if (!ErrorWord) {
    void *Word;
    hipHostMalloc(&Word, sizeof(unsigned),
                  cudaHostAllocPortable | cudaHostAllocMapped);
    ErrorWord = new (Word) unsigned(0);
  }
  return ErrorWord;
}

Device::HeapBlock Device::heap() {
  std::lock_guard Guard(Lock);
  if (size_t Size = Limits[cudaLimitMallocHeapSize]; Size && !Heap.Base) {
    DeviceScope Scope(*this);
    hipMalloc(&Heap.Base, Size);
    Heap.Size = Size;
    hipMemsetD8Async(Heap.Base, 0, Size, utilityStream());
    hipStreamSynchronize(utilityStream());
  }
  return Heap;
}

/// AMD's frames are larger than NVIDIA's, so kernels get up to eight times the
/// stack that the program asks for.
void Device::applyStackLimit(size_t Bytes) {
  for (size_t Factor = 8; Factor; Factor /= 2)
    if (Bytes <= UINT_MAX &&
        !hipDeviceSetLimit.Unchecked(cudaLimitStackSize, Bytes * Factor))
      return;
  fail(cudaErrorInvalidValue, "HIP cannot give a thread %zu bytes of stack",
       Bytes);
}

static void checkLimit(unsigned Which) {
  require(Which < DefaultLimits.size(), "there is no such limit");
  require(Which != cudaLimitDevRuntimeSyncDepth, cudaErrorUnsupportedLimit,
          "device code cannot launch kernels");
}

size_t Device::limit(unsigned Which) {
  checkLimit(Which);
  std::lock_guard Guard(Lock);
  return Limits[Which];
}

void Device::setLimit(unsigned Which, size_t Value) {
  checkLimit(Which);
  std::lock_guard Guard(Lock);
  if (Which == cudaLimitStackSize)
    applyStackLimit(Value = (Value + 15) / 16 * 16);
  else if (Which == cudaLimitMallocHeapSize)
    require(!Heap.Base, "a kernel has already used the heap");
  else if (Which == cudaLimitMaxL2FetchGranularity)
    require(Value <= 128, "the granularity is at most 128 bytes");
  else if (Which == cudaLimitPersistingL2CacheSize)
    require(Value == 0, cudaErrorUnsupportedLimit,
            "the device has no persisting L2 cache");
  Limits[Which] = Value;
}

void Device::reset() {
  std::lock_guard Guard(Lock);
  if (unsigned *Word = ErrorWord)
    std::atomic_ref<unsigned>(*Word).store(0);
  if (!queuesAreLost())
    hipFree(std::exchange(Heap, {}).Base);
  Limits = DefaultLimits;
  applyStackLimit(Limits[cudaLimitStackSize]);
}

/// HIP shares hardware queues among streams of one priority. The program gets
/// no stream of this one.
void *Device::utilityStream() {
  std::lock_guard Guard(Lock);
  if (!Utility) {
    DeviceScope Scope(*this);
    hipStreamCreateWithPriority(&Utility, cudaStreamNonBlocking, LowPriority);
  }
  return Utility;
}

void Device::copyNow(void *To, const void *From, size_t Size) {
  hipMemcpyAsync(To, From, Size, cudaMemcpyDefault, utilityStream());
  hipStreamSynchronize(utilityStream());
}

void *Device::acquireStream(unsigned Flags, HipPriority Priority) {
  std::lock_guard Guard(Lock);
  for (PooledStream &Spare : Streams)
    if (!Spare.InUse && Spare.Flags == Flags && Spare.Priority == Priority &&
        !hipStreamQuery.Unchecked(Spare.Hip)) {
      Spare.InUse = true;
      return Spare.Hip;
    }
  void *Hip;
  DeviceScope Scope(*this);
  hipStreamCreateWithPriority(&Hip, Flags, Priority);
  Streams.push_back({Hip, Flags, Priority, true});
  return Hip;
}

void Device::releaseStream(void *HipStream) {
  std::lock_guard Guard(Lock);
  std::ranges::find(Streams, HipStream, &PooledStream::Hip)->InUse = false;
}

// After a memory fault no signal of the queue ever fires, and HIP's own waits
// would never end. So this polls: eagerly at first, then in naps that add at
// most a sixteenth to the wait.
void Device::waitForEvent(void *HipEvent) {
  auto Start = std::chrono::steady_clock::now();
  while (!queuesAreLost() &&
         hipEventQuery.Unchecked(HipEvent) == cudaErrorNotReady) {
    std::chrono::nanoseconds Waited = std::chrono::steady_clock::now() - Start;
    if (Waited < 1ms)
      std::this_thread::yield();
    else
      std::this_thread::sleep_for(
          std::min<std::chrono::nanoseconds>(Waited / 16, 2ms));
  }
  if (Fault == cudaErrorIllegalAddress)
    fail(stickyError(), "a kernel touched address %#lx, which is not mapped",
         FaultAddress.load());
  checkStickyError();
  // Now HIP can release what the finished work held.
  hipEventSynchronize(HipEvent);
}

void Device::waitFor(std::span<void *const> HipStreams) {
  DeviceScope Scope(*this);
  struct Markers : std::vector<void *> {
    Device &Gpu;
    ~Markers() {
      std::lock_guard Guard(Gpu.Lock);
      Gpu.SpareEvents.insert(Gpu.SpareEvents.end(), begin(), end());
    }
  } Ends{{}, *this};

  // Other threads may keep a stream busy for ever, so mark its present end.
  for (void *HipStream : HipStreams) {
    if (!queuesAreLost() && !hipStreamQuery.Unchecked(HipStream))
      continue;
    checkStickyError();
    std::unique_lock Guard(Lock);
    if (SpareEvents.empty()) {
      void *Fresh;
      hipEventCreateWithFlags(&Fresh, cudaEventDisableTiming);
      SpareEvents.push_back(Fresh);
    }
    Ends.push_back(SpareEvents.back());
    SpareEvents.pop_back();
    Guard.unlock();
    hipEventRecord(Ends.back(), HipStream);
  }
  for (void *End : Ends)
    waitForEvent(End);
  checkStickyError();
}

void Device::waitForAll() {
  // The null stream stands for all blocking streams.
  std::vector<void *> All = {nullptr};
  {
    std::lock_guard Guard(Lock);
    for (PooledStream &Each : Streams)
      if (Each.Flags & cudaStreamNonBlocking)
        All.push_back(Each.Hip);
  }
  waitFor(All);
}
