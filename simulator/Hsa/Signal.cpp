//===- Signal.cpp - Values that threads and kernels wait on ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hsa/Signal.h"

using namespace std::chrono_literals;

namespace warpwave::sim {
namespace {

/// Waiters sleep here rather than on their signal, which may be destroyed as
/// soon as its value has changed.
struct WaitingRoom {
  std::mutex Mutex;
  std::condition_variable Changed;
  /// How many asynchronous handlers watch signals of this room.
  std::atomic<unsigned> NumHandlers = 0;

  static WaitingRoom &of(uint32_t Event) {
    return immortal<std::array<WaitingRoom, 61>>()[Event % 61];
  }
};

/// Signals live in pages that every device may write.
class SignalPool {
public:
  amd_signal_t *take() {
    std::lock_guard Lock(Mutex);
    if (Free.empty() && !grow())
      return nullptr;
    return Free.pop_back_val();
  }
  void give(amd_signal_t *State) {
    std::lock_guard Lock(Mutex);
    Free.push_back(State);
  }

private:
  bool grow() {
    const Pages &Slab = Slabs.emplace_back(PageBytes, EveryoneWrites);
    if (!Slab)
      return false;
    for (amd_signal_t &State :
         llvm::MutableArrayRef(toPointer<amd_signal_t>(Slab.address()),
                               PageBytes / sizeof(amd_signal_t))) {
      State.kind = AMD_SIGNAL_KIND_USER;
      // With a mailbox, a kernel raises an interrupt after it changes the
      // value.
      State.event_mailbox_ptr = toAddress(&State.reserved2);
      State.event_id = ++NumEvents;
      Free.push_back(&State);
    }
    return true;
  }

  std::mutex Mutex;
  std::deque<Pages> Slabs;
  SmallVector<amd_signal_t *> Free;
  uint32_t NumEvents = 0;
};

/// The thread that calls asynchronous handlers.
class HandlerThread {
public:
  struct Entry {
    hsa_signal_t Handle;
    hsa_signal_condition_t Condition;
    int64_t Compared;
    hsa_amd_signal_handler Callback;
    void *Data;
  };

  HandlerThread() {
    std::thread([this] { serve(); }).detach();
  }

  void add(const Entry &New) {
    ++roomOf(New).NumHandlers;
    std::lock_guard Lock(Mutex);
    Added.push_back(New);
    Dirty = true;
    Changed.notify_one();
  }

  void wake() {
    std::lock_guard Lock(Mutex);
    Dirty = true;
    Changed.notify_one();
  }

private:
  static WaitingRoom &roomOf(const Entry &E) {
    return WaitingRoom::of(Signal(E.Handle).State.event_id);
  }

  /// Returns whether the handler is finished.
  static bool poll(const Entry &E) {
    int64_t Value = Signal(E.Handle).value();
    if (!satisfies(Value, E.Condition, E.Compared))
      return false;
    if (E.Callback(Value, E.Data))
      immortal<HandlerThread>().add(E);
    --roomOf(E).NumHandlers;
    return true;
  }

  void serve() {
    for (std::vector<Entry> Watched;; std::erase_if(Watched, poll)) {
      std::unique_lock Lock(Mutex);
      Changed.wait(Lock, [&] { return std::exchange(Dirty, false); });
      llvm::append_range(Watched, std::exchange(Added, {}));
    }
  }

  std::mutex Mutex;
  std::condition_variable Changed;
  bool Dirty = false;
  std::vector<Entry> Added;
};

} // namespace

bool satisfies(int64_t Value, hsa_signal_condition_t Condition,
               int64_t Compared) {
  switch (Condition) {
  case HSA_SIGNAL_CONDITION_EQ:
    return Value == Compared;
  case HSA_SIGNAL_CONDITION_NE:
    return Value != Compared;
  case HSA_SIGNAL_CONDITION_LT:
    return Value < Compared;
  case HSA_SIGNAL_CONDITION_GTE:
    return Value >= Compared;
  }
  return false;
}

hsa_signal_t Signal::create(int64_t Value) {
  auto Handle = toHandle<hsa_signal_t>(immortal<SignalPool>().take());
  if (Handle.handle)
    Signal(Handle).value() = Value;
  return Handle;
}

void Signal::destroy() { immortal<SignalPool>().give(&State); }

void Signal::interrupt(uint32_t Event) {
  WaitingRoom &Room = WaitingRoom::of(Event);
  // A waiter is either yet to look at the value, or asleep.
  std::unique_lock(Room.Mutex).unlock();
  Room.Changed.notify_all();
  if (Room.NumHandlers)
    immortal<HandlerThread>().wake();
}

void Signal::store(int64_t Value) {
  value() = Value;
  interrupt(State.event_id);
}

void Signal::add(int64_t Amount) {
  value() += Amount;
  interrupt(State.event_id);
}

void Signal::complete(hsa_signal_t Handle, uint64_t Start) {
  if (!Handle.handle)
    return;
  Signal Done(Handle);
  std::atomic_ref(Done.State.start_ts) = Start;
  std::atomic_ref(Done.State.end_ts) = nanoseconds();
  Done.add(-1);
}

bool Signal::waitUntil(llvm::function_ref<bool()> Done,
                       Clock::time_point Deadline) const {
  WaitingRoom &Room = WaitingRoom::of(State.event_id);
  std::unique_lock Lock(Room.Mutex);
  return Room.Changed.wait_until(Lock, Deadline, Done);
}

bool Signal::awaitCompletion(const std::atomic<bool> &Cancel) const {
  while (!waitUntil([&] { return value() == 0; }, Clock::now() + 20ms))
    if (Cancel)
      return false;
  return true;
}

} // namespace warpwave::sim

using namespace warpwave::sim;

hsa_status_t hsa_signal_create(hsa_signal_value_t Value, uint32_t,
                               const hsa_agent_t *, hsa_signal_t *Out) {
  *Out = Signal::create(Value);
  return Out->handle ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_signal_create(hsa_signal_value_t Value, uint32_t,
                                   const hsa_agent_t *, uint64_t,
                                   hsa_signal_t *Out) {
  return hsa_signal_create(Value, 0, nullptr, Out);
}

hsa_status_t hsa_signal_destroy(hsa_signal_t Handle) {
  if (!Handle.handle)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  Signal(Handle).destroy();
  return HSA_STATUS_SUCCESS;
}

hsa_signal_value_t hsa_signal_load_relaxed(hsa_signal_t Handle) {
  return Signal(Handle).value();
}
hsa_signal_value_t hsa_signal_load_scacquire(hsa_signal_t Handle) {
  return Signal(Handle).value();
}
void hsa_signal_store_relaxed(hsa_signal_t Handle, hsa_signal_value_t Value) {
  Signal(Handle).store(Value);
}
void hsa_signal_store_screlease(hsa_signal_t Handle, hsa_signal_value_t Value) {
  Signal(Handle).store(Value);
}
void hsa_signal_silent_store_relaxed(hsa_signal_t Handle,
                                     hsa_signal_value_t Value) {
  Signal(Handle).value() = Value;
}
void hsa_signal_add_relaxed(hsa_signal_t Handle, hsa_signal_value_t Amount) {
  Signal(Handle).add(Amount);
}
void hsa_signal_subtract_relaxed(hsa_signal_t Handle,
                                 hsa_signal_value_t Amount) {
  Signal(Handle).add(-Amount);
}

/// Always sleeps: a thread that spins takes a core from the kernel it waits
/// for.
hsa_signal_value_t hsa_signal_wait_scacquire(hsa_signal_t Handle,
                                             hsa_signal_condition_t Condition,
                                             hsa_signal_value_t Compared,
                                             uint64_t Timeout,
                                             hsa_wait_state_t) {
  Signal Awaited(Handle);
  int64_t Value;
  auto Deadline =
      Timeout >> 62 ? Signal::Clock::time_point::max()
                    : Signal::Clock::now() + std::chrono::nanoseconds(Timeout);
  Awaited.waitUntil(
      [&] { return satisfies(Value = Awaited.value(), Condition, Compared); },
      Deadline);
  return Value;
}

hsa_status_t hsa_amd_signal_value_pointer(hsa_signal_t Handle,
                                          volatile hsa_signal_value_t **Out) {
  *Out = &Signal(Handle).State.value;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_signal_async_handler(hsa_signal_t Handle,
                                          hsa_signal_condition_t Condition,
                                          hsa_signal_value_t Compared,
                                          hsa_amd_signal_handler Callback,
                                          void *Data) {
  immortal<HandlerThread>().add({Handle, Condition, Compared, Callback, Data});
  return HSA_STATUS_SUCCESS;
}

template <typename Times>
static hsa_status_t readTimes(hsa_signal_t Handle, Times *Out) {
  amd_signal_t &State = Signal(Handle).State;
  return answer(Out, Times{std::atomic_ref(State.start_ts),
                           std::atomic_ref(State.end_ts)});
}

hsa_status_t
hsa_amd_profiling_get_dispatch_time(hsa_agent_t, hsa_signal_t Handle,
                                    hsa_amd_profiling_dispatch_time_t *Out) {
  return readTimes(Handle, Out);
}
hsa_status_t hsa_amd_profiling_get_async_copy_time(
    hsa_signal_t Handle, hsa_amd_profiling_async_copy_time_t *Out) {
  return readTimes(Handle, Out);
}
