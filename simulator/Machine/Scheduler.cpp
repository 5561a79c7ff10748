//===- Scheduler.cpp - Runs a launch on the host's cores ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Workgroups start in order. One that waits, or outlasts its turn, is set aside
// and stays resident while others start, up to as many waves as the chip holds.
// So whatever may wait on another workgroup on the hardware may do so here.
//
//===----------------------------------------------------------------------===//

#include "Machine/Scheduler.h"

#include "Decode/Program.h"
#include "Machine/Workgroup.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace warpwave::sim {
namespace {

using Outcome = Workgroup::Outcome;

/// In basic blocks. The first turn is short: a launch that it completes is not
/// worth waking other threads for.
constexpr int64_t FirstTurn = 500, Turn = 100000;

/// When any launch last did something new. A kernel may wait for another.
std::atomic<uint64_t> LastProgress;

/// Workgroups that are not in use. Their memory is warm.
class WorkgroupPool {
public:
  std::unique_ptr<Workgroup> take() {
    std::lock_guard Lock(Mutex);
    return Free.empty() ? std::make_unique<Workgroup>() : Free.pop_back_val();
  }
  void give(std::unique_ptr<Workgroup> Group) {
    std::lock_guard Lock(Mutex);
    if (Free.size() < 32)
      Free.push_back(std::move(Group));
  }

private:
  std::mutex Mutex;
  SmallVector<std::unique_ptr<Workgroup>> Free;
};

class Grid {
public:
  Grid(const Launch &L, const Settings &Options,
       const std::atomic<bool> &Cancel)
      : L(L), Options(Options), Cancel(Cancel),
        NumGroups(SaturatingMultiply<uint64_t>(
            uint64_t(L.NumGroups[0]) * L.NumGroups[1], L.NumGroups[2])),
        MaxResident(Chip::ComputeUnits * Chip::WavesPerComputeUnit /
                    L.wavesPerGroup()) {}

  /// Runs workgroups for one turn. Returns false if there was none to run.
  bool takeTurn(int64_t Budget);

  /// Waits for the other threads. Returns false if they left more to do.
  bool awaitEnd();

  std::optional<Failure> finish();

  /// How many threads the launch can keep busy.
  unsigned usefulThreads() const {
    return std::min<uint64_t>({Options.Threads, NumGroups, MaxResident});
  }

private:
  bool isAbandoned() const { return Failed || Cancel; }
  bool startNext(Workgroup &Group);
  std::unique_ptr<Workgroup> pick();
  bool putBack(std::unique_ptr<Workgroup> Group, Outcome Result);
  void checkForHang();
  std::string describeWaits() const;

  const Launch &L;
  const Settings &Options;
  const std::atomic<bool> &Cancel;
  const uint64_t NumGroups;
  const unsigned MaxResident;
  std::atomic<uint64_t> NextGroup = 0;

  std::mutex Mutex;
  std::condition_variable TurnEnded;
  std::deque<std::unique_ptr<Workgroup>> Suspended;
  unsigned NumRunning = 0;
  uint64_t StalledTurns = 0;
  bool Hung = false;
  /// Once set, a late helper must not touch the caller's objects.
  bool Finished = false;
  std::optional<Failure> Failed;
  Statistics Counts;
};

/// Threads that help with whichever launch asks.
class Helpers {
public:
  void recruit(const std::shared_ptr<Grid> &Work, unsigned Count) {
    std::lock_guard Lock(Mutex);
    for (; NumThreads < Count; ++NumThreads)
      std::thread([this] { serve(); }).detach();
    std::erase_if(Requests, [](const std::weak_ptr<Grid> &Request) {
      return Request.expired();
    });
    Requests.insert(Requests.end(), Count, Work);
    Requested.notify_all();
  }

private:
  std::shared_ptr<Grid> nextRequest() {
    std::unique_lock Lock(Mutex);
    Requested.wait(Lock, [&] { return !Requests.empty(); });
    std::shared_ptr<Grid> Work = Requests.front().lock();
    Requests.pop_front();
    return Work;
  }

  void serve() {
    while (true)
      if (std::shared_ptr<Grid> Work = nextRequest())
        while (Work->takeTurn(Turn))
          continue;
  }

  std::mutex Mutex;
  std::condition_variable Requested;
  std::deque<std::weak_ptr<Grid>> Requests;
  unsigned NumThreads = 0;
};

} // namespace

bool Grid::startNext(Workgroup &Group) {
  uint64_t Index = NextGroup++;
  if (Index < NumGroups)
    Group.start(L, Index);
  return Index < NumGroups;
}

std::unique_ptr<Workgroup> Grid::pick() {
  std::lock_guard Lock(Mutex);
  if (Finished || Hung || isAbandoned())
    return nullptr;
  std::unique_ptr<Workgroup> Group;
  if (NextGroup < NumGroups && NumRunning + Suspended.size() < MaxResident) {
    Group = immortal<WorkgroupPool>().take();
    if (!startNext(*Group))
      Group.reset();
  }
  if (!Group && !Suspended.empty()) {
    Group = std::move(Suspended.front());
    Suspended.pop_front();
  }
  NumRunning += bool(Group);
  return Group;
}

/// Returns whether every resident workgroup has stalled since any progressed.
bool Grid::putBack(std::unique_ptr<Workgroup> Group, Outcome Result) {
  std::lock_guard Lock(Mutex);
  Counts += std::exchange(Group->Counts, {});
  if (Result == Outcome::Failed) {
    Failure What = Group->takeFailure();
    if (!Failed)
      Failed = std::move(What);
  }
  if (Result == Outcome::Finished || Result == Outcome::Failed)
    immortal<WorkgroupPool>().give(std::move(Group));
  else
    Suspended.push_back(std::move(Group));
  --NumRunning;
  TurnEnded.notify_all();

  StalledTurns = Result == Outcome::Stalled ? StalledTurns + 1 : 0;
  if (!StalledTurns)
    LastProgress = nanoseconds();
  checkForHang();
  return StalledTurns > NumRunning + Suspended.size();
}

bool Grid::takeTurn(int64_t Budget) {
  std::unique_ptr<Workgroup> Group = pick();
  if (!Group)
    return false;
  Outcome Result = Group->run(Budget);
  while (Result == Outcome::Finished && Budget > 0 && startNext(*Group))
    Result = Group->run(Budget);

  // Leave the core to whoever is being waited for.
  if (putBack(std::move(Group), Result))
    std::this_thread::sleep_for(std::chrono::microseconds(20));
  return true;
}

void Grid::checkForHang() {
  // Counting turns too excuses a process that was stopped or starved.
  if (!Options.HangSeconds || StalledTurns < 4 * MaxResident)
    return;
  uint64_t Deadline = LastProgress + Options.HangSeconds * 1000000000ull;
  Hung |= nanoseconds() > Deadline;
}

bool Grid::awaitEnd() {
  std::unique_lock Lock(Mutex);
  auto HasWork = [&] {
    return !Hung && !isAbandoned() &&
           (!Suspended.empty() || NextGroup < NumGroups);
  };
  TurnEnded.wait(Lock, [&] { return !NumRunning || HasWork(); });
  return !HasWork();
}

std::string Grid::describeWaits() const {
  std::vector<const Workgroup *> Groups;
  for (const std::unique_ptr<Workgroup> &Group : Suspended)
    Groups.push_back(Group.get());
  sort(Groups, [](const Workgroup *A, const Workgroup *B) {
    return A->index() < B->index();
  });

  struct Crowd {
    std::string First;
    unsigned Count = 0;
  };
  MapVector<uint64_t, Crowd> Places;
  for (const Workgroup *Group : Groups)
    Group->forEachLiveWave([&](std::string Name, uint64_t Pc) {
      ++Places.insert({Pc, {std::move(Name)}}).first->second.Count;
    });

  std::string Text = formatv("kernel '{0}' has made no progress for {1} s "
                             "(WARPWAVE_SIM_HANG_SECONDS sets the limit)",
                             L.kernelName(), Options.HangSeconds);
  for (const auto &[Pc, Waves] : Places) {
    std::string Others =
        Waves.Count > 1 ? formatv(" and {0} more wait", Waves.Count - 1).str()
                        : " waits";
    Text +=
        formatv("\n {0}{1}\n{2}", Waves.First, Others, L.Code->describe(Pc));
  }
  if (NextGroup < NumGroups)
    Text += formatv("\n {0} workgroups cannot start until others end",
                    NumGroups - NextGroup);
  return Text;
}

std::optional<Failure> Grid::finish() {
  std::lock_guard Lock(Mutex);
  Finished = true;
  if (Hung && !Failed && !Suspended.empty())
    Failed = {Failure::Hang, describeWaits()};
  if (!Options.StatsFile.empty())
    Counts.append(Options.StatsFile, L);
  return Failed;
}

std::optional<Failure> runLaunch(const Launch &L, const Settings &Options,
                                 const std::atomic<bool> &Cancel) {
  LastProgress = nanoseconds();
  auto Work = std::make_shared<Grid>(L, Options, Cancel);
  Work->takeTurn(FirstTurn);
  if (!Work->awaitEnd() && Work->usefulThreads() > 1)
    immortal<Helpers>().recruit(Work, Work->usefulThreads() - 1);
  while (Work->takeTurn(Turn) || !Work->awaitEnd())
    continue;
  return Work->finish();
}

} // namespace warpwave::sim
