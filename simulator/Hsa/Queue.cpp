//===- Queue.cpp - AQL queues and their packet processors -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hsa/Signal.h"
#include "Machine/Scheduler.h"

using namespace std::chrono_literals;

namespace warpwave::sim {
namespace {

using ErrorCallback = void (*)(hsa_status_t, hsa_queue_t *, void *);

union Packet {
  uint16_t Header;
  hsa_kernel_dispatch_packet_t Dispatch;
  hsa_barrier_and_packet_t Barrier;
  hsa_amd_barrier_value_packet_t BarrierValue;
};

/// Each queue has a thread, which runs its packets one after the other.
class Queue {
public:
  /// `Memory` holds a page for the descriptor, and then the ring.
  Queue(Agent &Owner, Pages Memory, uint32_t Size, hsa_queue_type32_t Type,
        ErrorCallback OnError, void *ErrorData);
  ~Queue();

  static Queue &of(const hsa_queue_t *Handle) {
    return *reinterpret_cast<const Descriptor *>(Handle)->Self;
  }
  hsa_queue_t *handle() { return &Shared.Amd.hsa_queue; }
  std::atomic_ref<uint64_t> readIndex() {
    return std::atomic_ref(const_cast<uint64_t &>(Shared.Amd.read_dispatch_id));
  }
  std::atomic_ref<uint64_t> writeIndex() {
    return std::atomic_ref(
        const_cast<uint64_t &>(Shared.Amd.write_dispatch_id));
  }

private:
  struct Descriptor {
    amd_queue_t Amd;
    Queue *Self;
  };

  void serve();
  void process(const Packet &P, unsigned Type);
  void dispatch(const hsa_kernel_dispatch_packet_t &P);
  void awaitValue(const hsa_amd_barrier_value_packet_t &P);
  void report(const Failure &What);
  void reportQueueError(hsa_status_t Status, const Twine &Message);

  Agent &Owner;
  Pages Memory;
  Descriptor &Shared;
  llvm::MutableArrayRef<Packet> Ring;
  ErrorCallback OnError;
  void *ErrorData;
  std::atomic<bool> Closing = false;
  std::thread Processor;
};

} // namespace

Queue::Queue(Agent &Owner, Pages Storage, uint32_t Size,
             hsa_queue_type32_t Type, ErrorCallback OnError, void *ErrorData)
    : Owner(Owner), Memory(std::move(Storage)),
      Shared(*toPointer<Descriptor>(Memory.address())),
      Ring(toPointer<Packet>(Memory.address() + PageBytes), Size),
      OnError(OnError), ErrorData(ErrorData) {
  static std::atomic<uint64_t> NextId;
  Shared.Self = this;
  Shared.Amd.hsa_queue = {.type = Type,
                          .features = HSA_QUEUE_FEATURE_KERNEL_DISPATCH,
                          .base_address = Ring.data(),
                          .doorbell_signal = Signal::create(-1),
                          .size = Size,
                          .id = NextId++};
  Shared.Amd.group_segment_aperture_base_hi = SharedAperture;
  Shared.Amd.private_segment_aperture_base_hi = PrivateAperture;
  for (Packet &P : Ring)
    P.Header = HSA_PACKET_TYPE_INVALID;
  Processor = std::thread([this] { serve(); });
}

Queue::~Queue() {
  Closing = true;
  Signal Doorbell(handle()->doorbell_signal);
  Doorbell.add(0);
  Processor.join();
  Doorbell.destroy();
}

void Queue::serve() {
  Signal Doorbell(handle()->doorbell_signal);
  // This thread may have inherited any mode from the program.
  _mm_setcsr(Wave::DefaultControl);
  for (;; ++readIndex()) {
    Packet &Next = Ring[readIndex() % Ring.size()];
    std::atomic_ref Header(Next.Header);
    auto Type = [&] {
      return bitField<unsigned>(Header, HSA_PACKET_HEADER_TYPE,
                                HSA_PACKET_HEADER_WIDTH_TYPE);
    };
    Doorbell.waitUntil(
        [&] { return Closing || Type() != HSA_PACKET_TYPE_INVALID; });
    if (Closing)
      return;
    uint64_t Start = nanoseconds();
    process(Next, Type());
    // All packets keep their signal in the same place.
    hsa_signal_t Done = Next.Dispatch.completion_signal;
    Header = HSA_PACKET_TYPE_INVALID;
    Signal::complete(Done, Start);
  }
}

void Queue::process(const Packet &P, unsigned Type) {
  if (Type == HSA_PACKET_TYPE_KERNEL_DISPATCH)
    return dispatch(P.Dispatch);
  if (Type == HSA_PACKET_TYPE_VENDOR_SPECIFIC &&
      P.BarrierValue.header.AmdFormat == HSA_AMD_PACKET_TYPE_BARRIER_VALUE)
    return awaitValue(P.BarrierValue);
  if (Type != HSA_PACKET_TYPE_BARRIER_AND)
    return reportQueueError(HSA_STATUS_ERROR_INVALID_PACKET_FORMAT,
                            "AQL packets of type " + Twine(Type) +
                                " are not simulated");
  for (hsa_signal_t Dependency : P.Barrier.dep_signal)
    if (Dependency.handle)
      Signal(Dependency).awaitCompletion(Closing);
}

void Queue::awaitValue(const hsa_amd_barrier_value_packet_t &P) {
  if (!P.signal.handle)
    return;
  // The value may change by a plain store, which wakes nobody.
  Signal Awaited(P.signal);
  auto Done = [&] {
    return Closing || satisfies(Awaited.value() & P.mask,
                                hsa_signal_condition_t(P.cond), P.value);
  };
  while (!Awaited.waitUntil(Done, Signal::Clock::now() + 1ms))
    continue;
}

void Queue::dispatch(const hsa_kernel_dispatch_packet_t &P) {
  Launch L{
      .Gpu = Owner.Gpu.get(),
      .GridSize = {P.grid_size_x, P.grid_size_y, P.grid_size_z},
      .GroupSize = {P.workgroup_size_x, P.workgroup_size_y, P.workgroup_size_z},
      .LdsBytes = P.group_segment_size,
      .ScratchBytes = P.private_segment_size,
      .KernelAddress = P.kernel_object,
      .ArgumentAddress = toAddress(P.kernarg_address),
      .PacketAddress = toAddress(&P),
      .QueueAddress = toAddress(handle()),
      .DispatchId = readIndex()};
  const Settings &Options = Runtime::get().Options;
  if (llvm::Error E = L.prepare(!Options.StatsFile.empty()))
    reportQueueError(HSA_STATUS_ERROR_INVALID_PACKET_FORMAT,
                     toString(std::move(E)));
  else if (std::optional<Failure> What = runLaunch(L, Options, Closing))
    report(*What);
}

void Queue::reportQueueError(hsa_status_t Status, const Twine &Message) {
  printError(Message);
  if (!OnError)
    std::abort();
  OnError(Status, handle(), ErrorData);
}

/// As in ROCm, a fault or a hang ends the process unless a handler takes it.
void Queue::report(const Failure &What) {
  hsa_amd_event_t Event = {};
  auto Source = toHandle<hsa_agent_t>(&Owner);
  switch (What.Cause) {
  case Failure::IllegalInstruction:
    return reportQueueError(hsa_status_t(HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION),
                            What.Message);
  case Failure::Trap:
    return reportQueueError(HSA_STATUS_ERROR_EXCEPTION, What.Message);
  case Failure::MemoryFault:
    Event.event_type = HSA_AMD_GPU_MEMORY_FAULT_EVENT;
    Event.memory_fault = {Source, What.Address,
                          HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT};
    break;
  case Failure::Hang:
    Event.event_type = HSA_AMD_GPU_HW_EXCEPTION_EVENT;
    Event.hw_exception = {Source, HSA_AMD_HW_EXCEPTION_RESET_TYPE_OTHER,
                          HSA_AMD_HW_EXCEPTION_CAUSE_GPU_HANG};
    break;
  }
  printError(What.Message);
  if (!Runtime::get().raise(Event))
    std::abort();
}

} // namespace warpwave::sim

using namespace warpwave::sim;

hsa_status_t hsa_queue_create(hsa_agent_t Handle, uint32_t Size,
                              hsa_queue_type32_t Type, ErrorCallback OnError,
                              void *Data, uint32_t, uint32_t,
                              hsa_queue_t **Out) {
  Agent &Owner = fromHandle<Agent>(Handle);
  if (!Owner.Gpu || !std::has_single_bit(Size))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  Pages Memory(PageBytes + Size * sizeof(Packet), EveryoneReads);
  if (!Memory)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  *Out = (new Queue(Owner, std::move(Memory), Size, Type, OnError, Data))
             ->handle();
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_queue_destroy(hsa_queue_t *Handle) {
  delete &Queue::of(Handle);
  return HSA_STATUS_SUCCESS;
}

uint64_t hsa_queue_load_read_index_relaxed(const hsa_queue_t *Handle) {
  return Queue::of(Handle).readIndex();
}
uint64_t hsa_queue_load_read_index_scacquire(const hsa_queue_t *Handle) {
  return Queue::of(Handle).readIndex();
}
uint64_t hsa_queue_load_write_index_relaxed(const hsa_queue_t *Handle) {
  return Queue::of(Handle).writeIndex();
}
uint64_t hsa_queue_add_write_index_screlease(const hsa_queue_t *Handle,
                                             uint64_t Count) {
  return Queue::of(Handle).writeIndex().fetch_add(Count);
}
