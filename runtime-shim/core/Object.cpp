//===- Object.cpp - Objects behind handles --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "core/Object.h"

using namespace warpwave;

namespace {

struct Slot {
  std::atomic<uint64_t> Name;
  Object *Value;
  std::shared_ptr<Object> Keeper;
  uint32_t Uses;
};

} // namespace

// From the top, a handle is a mark that no address has, the kind, the slot's
// use count and the slot's index.
constexpr uint64_t Mark = 0x40;
constexpr unsigned KindShift = 56, IndexBits = 24, ChunkSize = 1 << 10;

static std::mutex Lock;
/// Slots never move or go away, so that readers need no lock.
static std::atomic<Slot *> Chunks[(1 << IndexBits) / ChunkSize];
static unsigned SlotCount;
static std::vector<unsigned> FreeSlots;

static unsigned indexOf(Handle Name) { return Name.Bits % (1 << IndexBits); }

static Slot *slotAt(unsigned Index) {
  Slot *Chunk = Chunks[Index / ChunkSize].load(std::memory_order_acquire);
  return Chunk ? &Chunk[Index % ChunkSize] : nullptr;
}

static bool hasKind(Handle Name, Kind OfKind) {
  return Name.Bits >> KindShift == (Mark | unsigned(OfKind));
}

void Object::publish(Kind OfKind) {
  std::lock_guard Guard(Lock);
  if (FreeSlots.empty()) {
    require(SlotCount < 1 << IndexBits, cudaErrorMemoryAllocation,
            "all 16,777,216 handles are in use");
    if (SlotCount % ChunkSize == 0)
      Chunks[SlotCount / ChunkSize] = new Slot[ChunkSize]();
    FreeSlots.push_back(SlotCount++);
  }
  unsigned Index = FreeSlots.back();
  FreeSlots.pop_back();
  Slot &Place = *slotAt(Index);
  Name.Bits = (Mark | unsigned(OfKind)) << KindShift |
              uint64_t(++Place.Uses) << IndexBits | Index;
  Place.Value = this;
  Place.Keeper = shared_from_this();
  Place.Name = Name.Bits;
}

void Object::retire() {
  std::shared_ptr<Object> Keeper;
  {
    std::lock_guard Guard(Lock);
    Slot *Place = slotAt(indexOf(Name));
    if (!Name.Bits || Place->Name != Name.Bits)
      return;
    Place->Name = 0;
    Keeper = std::move(Place->Keeper);
    FreeSlots.push_back(indexOf(Name));
  }
  onRetire();
}

Object *warpwave::findObject(Handle Name, Kind OfKind) {
  Slot *Place = hasKind(Name, OfKind) ? slotAt(indexOf(Name)) : nullptr;
  if (!Place || Place->Name.load(std::memory_order_acquire) != Name.Bits)
    return nullptr;
  return Place->Value;
}

void warpwave::failOnHandle(Handle Name, Kind OfKind) {
  constexpr cudaError_t BadHandle = cudaErrorInvalidResourceHandle,
                        BadValue = cudaErrorInvalidValue;
  // In the order of Kind.
  static const std::pair<const char *, cudaError_t> Kinds[] = {
      {"context", cudaErrorDeviceUninitialized},
      {"stream", BadHandle},
      {"event", BadHandle},
      {"memory pool", BadValue},
      {"physical allocation", BadValue},
      {"array", BadHandle},
      {"mipmapped array", BadHandle},
      {"library", BadHandle},
      {"kernel", BadHandle},
      {"module", BadHandle},
      {"function", BadHandle},
      {"linker state", BadHandle},
      {"graph", BadValue},
      {"graph node", BadValue},
      {"executable graph", BadValue},
      {"user object", BadValue}};
  static_assert(std::size(Kinds) == unsigned(Kind::UserObject) + 1);
  auto [Noun, Code] = Kinds[unsigned(OfKind)];
  if (!Name.Bits)
    fail(Code, "the %s is null", Noun);
  if (!hasKind(Name, OfKind))
    fail(Code, "%#lx is no %s", Name.Bits, Noun);
  fail(OfKind == Kind::Context ? cudaErrorContextIsDestroyed : Code,
       "the %s has been destroyed", Noun);
}

std::vector<std::shared_ptr<Object>>
warpwave::selectObjects(const std::function<bool(Object &, Kind)> &Wanted) {
  std::lock_guard Guard(Lock);
  std::vector<std::shared_ptr<Object>> Selected;
  for (unsigned Index = 0; Index < SlotCount; ++Index)
    if (Slot &Place = *slotAt(Index);
        Place.Keeper &&
        Wanted(*Place.Keeper, Kind(Place.Name >> KindShift & ~Mark)))
      Selected.push_back(Place.Keeper);
  return Selected;
}

unsigned long long warpwave::nextId() {
  static std::atomic<unsigned long long> Last;
  return ++Last;
}
