//===- LaunchLists.h - Cross-checks inferred launch bounds ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_LAUNCHLISTS_H
#define WARPWAVE_TOOLS_NVCC_LAUNCHLISTS_H

#include "Compilation.h"

namespace warpwave::nvcc {

/// The device side infers launch bounds from the host code as it sees it, which
/// `#if __CUDA_ARCH__` may have changed. So each side lists what it finds, and
/// the device code stands only if the host side found the same.
class LaunchLists {
public:
  LaunchLists(Compilation &C, const Input &Source);

  Strings getDeviceFlags() const { return getFlags(DeviceList); }
  Strings getHostFlags() const { return getFlags(HostList); }

  /// To be asked once both sides are compiled.
  bool agree() const;

private:
  Strings getFlags(const std::string &List) const;

  bool IsWholeProgram;
  std::string DeviceList, HostList;
};

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_LAUNCHLISTS_H
