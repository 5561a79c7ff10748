//===- Types.cpp - PTX's types and state spaces ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "warpwave/Dialect/PTX/Types.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace mlir;
using namespace mlir::ptx;

#include "warpwave/Dialect/PTX/PTXEnums.cpp.inc"

unsigned ptx::getBitWidth(ScalarType type) {
  if (type == ScalarType::Pred)
    return 1;
  StringRef name = stringifyScalarType(type);
  unsigned lanes = name.consume_back("x2") ? 2 : 1, bits = 8;
  if (!name.starts_with("e"))
    name.drop_while(llvm::isAlpha).getAsInteger(10, bits);
  return lanes * bits;
}

unsigned ptx::getBitWidth(Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.getNumElements() * vector.getElementTypeBitWidth();
  return type.getIntOrFloatBitWidth();
}

bool ptx::isSigned(ScalarType type) {
  return type >= ScalarType::S2 && type <= ScalarType::S16x2;
}

bool ptx::isFloat(ScalarType type) { return type >= ScalarType::F16; }

bool ptx::isUntyped(ScalarType type) {
  return type >= ScalarType::B1 && type <= ScalarType::B128;
}

Type ptx::getValueType(MLIRContext *context, ScalarType type) {
  switch (type) {
  case ScalarType::F16:
    return Float16Type::get(context);
  case ScalarType::Bf16:
    return BFloat16Type::get(context);
  case ScalarType::F32:
    return Float32Type::get(context);
  case ScalarType::F64:
    return Float64Type::get(context);
  case ScalarType::F16x2:
    return VectorType::get(2, Float16Type::get(context));
  case ScalarType::Bf16x2:
    return VectorType::get(2, BFloat16Type::get(context));
  case ScalarType::U16x2:
  case ScalarType::S16x2:
    return VectorType::get(2, IntegerType::get(context, 16));
  default:
    return IntegerType::get(context, getBitWidth(type));
  }
}

unsigned ptx::getAddressSpace(std::optional<StateSpace> space) {
  if (!space)
    return llvm::AMDGPUAS::FLAT_ADDRESS;
  switch (*space) {
  case StateSpace::Global:
    return llvm::AMDGPUAS::GLOBAL_ADDRESS;
  case StateSpace::Shared:
    return llvm::AMDGPUAS::LOCAL_ADDRESS;
  case StateSpace::Const:
    return llvm::AMDGPUAS::CONSTANT_ADDRESS;
  // A parameter is a private copy, which LLVM then keeps in registers.
  case StateSpace::Param:
  case StateSpace::Local:
    return llvm::AMDGPUAS::PRIVATE_ADDRESS;
  }
  llvm_unreachable("unknown state space");
}

LLVM::LLVMPointerType ptx::getPointerType(MLIRContext *context,
                                          std::optional<StateSpace> space) {
  return LLVM::LLVMPointerType::get(context, getAddressSpace(space));
}

unsigned ptx::getPointerWidth(LLVM::LLVMPointerType type) {
  return llvm::AMDGPU::isFlatGlobalAddrSpace(type.getAddressSpace()) ? 64 : 32;
}
