//===- Environment.h - The variables that point to the toolkit --*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_WARPWAVE_ENVIRONMENT_H
#define WARPWAVE_TOOLS_WARPWAVE_ENVIRONMENT_H

#include <string>
#include <vector>

namespace warpwave {

struct Setting {
  const char *Name;
  std::string Value;
  /// Whether Value goes in front of a list that the variable holds.
  bool Prepends = false;

  void apply() const;
};

/// What build systems and programs need to find this toolkit.
std::vector<Setting> getToolkitSettings();

} // namespace warpwave

#endif // WARPWAVE_TOOLS_WARPWAVE_ENVIRONMENT_H
