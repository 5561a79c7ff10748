//===- ManagedMemory.cpp - Advice on managed memory -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without kernel support for migration, HIP keeps managed memory on the host
// and forgets all advice. So the shim remembers it, and passes it on as a hint.
//
//===----------------------------------------------------------------------===//

#include "core/Capture.h"
#include "core/Memory.h"

using namespace warpwave;

/// Guards the advice of all allocations.
static std::mutex Lock;

static std::shared_ptr<Allocation> findManaged(const void *Pointer,
                                               size_t Size) {
  auto Found = requireAllocation(Pointer);
  require(Found->isManaged(), "this is not managed memory");
  require(Size && Found->holds(Pointer, Size),
          "the range is empty, or reaches past its allocation");
  return Found;
}

/// Calls `Visit` on each stretch of the pages that a range touches.
static void forEachStretch(const void *Pointer, size_t Size,
                           const std::function<void(Advice &)> &Visit) {
  constexpr size_t Page = 4096;
  auto Found = findManaged(Pointer, Size);
  size_t Offset = static_cast<const char *>(Pointer) - Found->Base;
  std::lock_guard Guard(Lock);
  auto &Stretches = Found->Stretches;
  Stretches.try_emplace(0);
  auto Split = [&](size_t At) {
    return Stretches
        .try_emplace(At, std::prev(Stretches.upper_bound(At))->second)
        .first;
  };
  auto End = Split((Offset + Size + Page - 1) / Page * Page);
  for (auto Each = Split(Offset / Page * Page); Each != End; ++Each)
    Visit(Each->second);
}

/// A location's device, where the host is cudaCpuDeviceId.
static int ordinalOf(const cudaMemLocation &Where) {
  if (Where.type == cudaMemLocationTypeInvalid)
    return cudaInvalidDeviceId;
  return Where.type == cudaMemLocationTypeDevice ? Where.id : cudaCpuDeviceId;
}

cudaMemLocation warpwave::locationOf(int Ordinal) {
  if (Ordinal == cudaCpuDeviceId)
    return {cudaMemLocationTypeHost, 0};
  return {cudaMemLocationTypeDevice, Ordinal};
}

static cudaMemLocation checked(cudaMemLocation Where) {
  require(Where.type >= cudaMemLocationTypeDevice &&
              Where.type <= cudaMemLocationTypeHostNumaCurrent,
          "the location is not valid");
  if (Where.type == cudaMemLocationTypeDevice)
    findDevice(Where.id);
  return Where;
}

static bool canMigrate() {
  return findDevice(0).hipAttribute(HipAttribute::ManagedMemory);
}

void warpwave::advise(const void *Pointer, size_t Size, unsigned Which,
                      cudaMemLocation Where) {
  require(Which >= cudaMemAdviseSetReadMostly &&
              Which <= cudaMemAdviseUnsetAccessedBy,
          "there is no such advice");
  bool HasPlace = Which == cudaMemAdviseSetPreferredLocation ||
                  Which >= cudaMemAdviseSetAccessedBy;
  require(!HasPlace || ordinalOf(Where) < deviceCount(),
          "there is no such device");
  int Ordinal = HasPlace ? ordinalOf(checked(Where)) : 0;
  forEachStretch(Pointer, Size, [&](Advice &Stretch) {
    if (Which <= cudaMemAdviseUnsetReadMostly)
      Stretch.ReadMostly = Which == cudaMemAdviseSetReadMostly;
    else if (Which <= cudaMemAdviseUnsetPreferredLocation)
      Stretch.Preferred = HasPlace ? Where : Advice().Preferred;
    else if (Which == cudaMemAdviseSetAccessedBy)
      Stretch.AccessedBy.insert(Ordinal);
    else
      Stretch.AccessedBy.erase(Ordinal);
  });
  if (canMigrate())
    hipMemAdvise(Pointer, Size, Which, Ordinal);
}

void warpwave::prefetch(const void *Pointer, size_t Size, cudaMemLocation Where,
                        unsigned Flags, Stream &Queue) {
  requireFlags(Flags, 0);
  int Ordinal = ordinalOf(checked(Where));
  forbidCaptureOf(Queue);
  forEachStretch(Pointer, Size,
                 [&](Advice &Stretch) { Stretch.Prefetched = Where; });
  if (canMigrate())
    hipMemPrefetchAsync(Pointer, Size, Ordinal, Queue.Hip);
}

void warpwave::prefetchBatch(void **Pointers, size_t *Sizes, size_t Count,
                             cudaMemLocation *Places, size_t *FirstUses,
                             size_t PlaceCount, unsigned long long Flags,
                             Stream &Queue) {
  requireFlags(Flags, 0);
  require(!Queue.isLegacy(), "a batch cannot use the legacy stream");
  require(Pointers && Sizes && Places && FirstUses && PlaceCount &&
              PlaceCount <= Count && FirstUses[0] == 0,
          "the batch is not complete");
  for (size_t Index = 0, Place = 0; Index < Count; ++Index) {
    if (Place + 1 < PlaceCount && FirstUses[Place + 1] == Index)
      ++Place;
    prefetch(Pointers[Index], Sizes[Index], Places[Place], 0, Queue);
  }
}

// The host and all streams can always reach managed memory, so an attachment
// has nothing to change.
void warpwave::attachToStream(const void *Pointer, size_t Size,
                              unsigned Flags) {
  require(Flags == cudaMemAttachGlobal || Flags == cudaMemAttachHost ||
              Flags == cudaMemAttachSingle,
          "there is no such attachment");
  auto Found = findManaged(Pointer, 1);
  require(Found->Base == Pointer && (!Size || Size == Found->Size),
          "only a whole allocation can be attached");
}

void warpwave::getRangeAttribute(void *Result, size_t ResultSize,
                                 unsigned Which, const void *Pointer,
                                 size_t Size) {
  require(Result && ResultSize && ResultSize % 4 == 0 &&
              (ResultSize == 4 || Which == cudaMemRangeAttributeAccessedBy),
          "the place for the result has the wrong size");
  // What holds for the whole range.
  std::optional<Advice> Common;
  auto Meet = [](cudaMemLocation &Left, const cudaMemLocation &Right) {
    if (Left.type != Right.type || Left.id != Right.id)
      Left = Advice().Preferred;
  };
  forEachStretch(Pointer, Size, [&](Advice &Stretch) {
    if (!Common)
      Common = Stretch;
    Common->ReadMostly &= Stretch.ReadMostly;
    Meet(Common->Preferred, Stretch.Preferred);
    Meet(Common->Prefetched, Stretch.Prefetched);
    std::erase_if(Common->AccessedBy, [&](int Ordinal) {
      return !Stretch.AccessedBy.contains(Ordinal);
    });
  });

  std::vector<int> Values;
  switch (Which) {
  case cudaMemRangeAttributeReadMostly:
    Values = {Common->ReadMostly};
    break;
  case cudaMemRangeAttributeAccessedBy:
    Values.assign(Common->AccessedBy.begin(), Common->AccessedBy.end());
    break;
  case cudaMemRangeAttributePreferredLocation:
    Values = {ordinalOf(Common->Preferred)};
    break;
  case cudaMemRangeAttributePreferredLocationType:
    Values = {Common->Preferred.type};
    break;
  case cudaMemRangeAttributePreferredLocationId:
    Values = {Common->Preferred.id};
    break;
  case cudaMemRangeAttributeLastPrefetchLocation:
    Values = {ordinalOf(Common->Prefetched)};
    break;
  case cudaMemRangeAttributeLastPrefetchLocationType:
    Values = {Common->Prefetched.type};
    break;
  case cudaMemRangeAttributeLastPrefetchLocationId:
    Values = {Common->Prefetched.id};
    break;
  default:
    fail(cudaErrorInvalidValue, "there is no range attribute %u", Which);
  }
  Values.resize(ResultSize / 4, cudaInvalidDeviceId);
  std::ranges::copy(Values, static_cast<int *>(Result));
}
