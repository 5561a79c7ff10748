//===- PTXDialect.cpp - The ptx dialect -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "warpwave/Dialect/PTX/PTXDialect.h"

using namespace mlir;
using namespace mlir::ptx;

#include "warpwave/Dialect/PTX/PTXDialect.cpp.inc"

namespace mlir::ptx {
#define PTX_FAMILY(name, title) void add##name##Ops(PTXDialect &);
#include "warpwave/Dialect/PTX/Families.def"
} // namespace mlir::ptx

void PTXDialect::initialize() {
#define PTX_FAMILY(name, title) add##name##Ops(*this);
#include "warpwave/Dialect/PTX/Families.def"
}

const Instruction &ptx::getInstruction(OperationName name) {
  return cast<PTXDialect>(name.getDialect())->getInstructionSet().lookup(name);
}

bool ptx::isEnumerator(Attribute attribute, int count) {
  auto value = dyn_cast<IntegerAttr>(attribute);
  return value && value.getType().isSignlessInteger(32) &&
         value.getValue().ult(count);
}
