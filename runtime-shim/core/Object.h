//===- Object.h - Objects behind handles ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A handle is not an address. It holds its object's kind, its place in a table
// and a count of that place's uses, so a stale or wrong handle is always
// noticed, and a look-up takes no lock.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_OBJECT_H
#define WARPWAVE_RUNTIME_SHIM_CORE_OBJECT_H

#include "core/Error.h"

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace warpwave {

struct Context;

enum class Kind : uint8_t {
  Context,
  Stream,
  Event,
  Pool,
  PhysicalMemory,
  Array,
  MipmappedArray,
  Library,
  Kernel,
  Module,
  Function,
  Linker,
  Graph,
  Node,
  Executable,
  UserObject
};

/// Converts to any of the APIs' handle types.
struct Handle {
  Handle() = default;
  Handle(const void *Pointer) : Bits(reinterpret_cast<uintptr_t>(Pointer)) {}
  explicit Handle(uint64_t Bits) : Bits(Bits) {}
  template <class T> operator T *() const {
    return reinterpret_cast<T *>(Bits);
  }

  uint64_t Bits = 0;
};

struct Object : std::enable_shared_from_this<Object> {
  Object() = default;
  Object(const Object &) = delete;
  virtual ~Object() = default;

  Handle handle() const { return Name; }

  /// Gives the object a handle. The table keeps it alive until retire().
  void publish(Kind OfKind);

  /// Makes the handle stale. The object goes with its last reference.
  void retire();

  /// The context whose destruction retires this object, if any.
  Context *Owner = nullptr;

protected:
  /// Lets go of what must not outlive the handle.
  virtual void onRetire() {}

private:
  Handle Name;
};

/// The object that a handle names, or null.
Object *findObject(Handle Name, Kind OfKind);

[[noreturn]] void failOnHandle(Handle Name, Kind OfKind);

/// All objects with a handle that `Wanted` accepts.
std::vector<std::shared_ptr<Object>>
selectObjects(const std::function<bool(Object &, Kind)> &Wanted);

template <class T> T *tryFind(Handle Name) {
  return static_cast<T *>(findObject(Name, T::OwnKind));
}

template <class T> T &find(Handle Name) {
  T *Found = tryFind<T>(Name);
  if (!Found) [[unlikely]]
    failOnHandle(Name, T::OwnKind);
  return *Found;
}

/// Makes an object that has a handle.
template <class T, class... Arguments> T &create(Arguments &&...Values) {
  auto Made = std::make_shared<T>(std::forward<Arguments>(Values)...);
  Made->publish(T::OwnKind);
  return *Made;
}

template <class T> std::shared_ptr<T> share(T &Value) {
  return std::static_pointer_cast<T>(Value.shared_from_this());
}

/// A number that no other stream, context, capture or allocation has had.
unsigned long long nextId();

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_OBJECT_H
