//===- Common.h - What every file of the simulator uses ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_COMMON_H
#define WARPWAVE_SIMULATOR_COMMON_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <cstdint>
#include <cstring>
#include <deque>
#include <functional>
#include <immintrin.h>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <vector>

namespace warpwave::sim {

using llvm::ArrayRef;
using llvm::formatv;
using llvm::SmallVector;
using llvm::StringRef;
using llvm::Twine;
using std::bit_cast;

using Dim3 = std::array<uint32_t, 3>;

/// The `Width` bits of `Value` that start at `Offset`.
template <typename T>
constexpr T bitField(T Value, unsigned Offset, unsigned Width) {
  return Value >> Offset & llvm::maskTrailingOnes<T>(Width);
}

/// Host and devices share one address space.
template <typename T = char> T *toPointer(uint64_t Address) {
  return reinterpret_cast<T *>(Address);
}
inline uint64_t toAddress(const volatile void *Pointer) {
  return reinterpret_cast<uint64_t>(Pointer);
}

/// The clock behind every time stamp and counter.
inline uint64_t nanoseconds() {
  return std::chrono::nanoseconds(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

/// The process's one `T`. It is never destroyed, because programs use the GPU
/// from static destructors.
template <typename T> T &immortal() {
  static T *Instance = new T;
  return *Instance;
}

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_COMMON_H
