//===- BodyBuilder.cpp - SSA form from registers and labels ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BodyBuilder.h"

using namespace mlir;
using namespace mlir::ptx;

BodyBuilder::BodyBuilder(LLVM::LLVMFuncOp function)
    : ImplicitLocOpBuilder(function.getLoc(), function.getContext()) {
  sections.emplace_back(function.addEntryBlock(*this));
  setInsertionPointToEnd(sections.back().entry);
}

Type BodyBuilder::getStorageType(Register *reg) {
  return getValueType(context, reg->type);
}

Value BodyBuilder::read(Register *reg) {
  if (!reg->global)
    return read(reg, &sections.back(), time);
  return LLVM::LoadOp::create(*this, getStorageType(reg),
                              LLVM::AddressOfOp::create(*this, reg->global));
}

Value BodyBuilder::read(Register *reg, Section *section, unsigned at) {
  auto &values = section->values[reg];
  auto *after = llvm::partition_point(
      values, [&](const auto &write) { return write.first <= at; });
  if (after != values.begin())
    return std::prev(after)->second;

  Value initial;
  if (section == &sections.front()) {
    InsertionGuard guard(*this);
    setInsertionPointToStart(section->entry);
    initial = LLVM::UndefOp::create(*this, getStorageType(reg));
  } else {
    initial = section->entry->addArgument(getStorageType(reg), getLoc());
    unresolved.push_back({section, reg});
  }
  values.insert(values.begin(), {0, initial});
  return initial;
}

void BodyBuilder::write(Register *reg, Value value) {
  if (reg->global)
    LLVM::StoreOp::create(*this, convert(value, getStorageType(reg)),
                          LLVM::AddressOfOp::create(*this, reg->global));
  else
    sections.back().values[reg].push_back({++time, value});
}

Value BodyBuilder::convert(Value value, Type type) {
  Type from = value.getType();
  if (from == type)
    return value;
  auto fromPointer = dyn_cast<LLVM::LLVMPointerType>(from);
  auto toPointer = dyn_cast<LLVM::LLVMPointerType>(type);
  if (fromPointer && toPointer && getPointerWidth(fromPointer) == 64 &&
      getPointerWidth(toPointer) == 64)
    return LLVM::AddrSpaceCastOp::create(*this, type, value);
  if (fromPointer) {
    Type bits = getIntegerType(getPointerWidth(fromPointer));
    return convert(LLVM::PtrToIntOp::create(*this, bits, value), type);
  }
  if (toPointer) {
    Type bits = getIntegerType(getPointerWidth(toPointer));
    return LLVM::IntToPtrOp::create(*this, type, convert(value, bits));
  }

  unsigned fromWidth = getBitWidth(from), toWidth = getBitWidth(type);
  if (fromWidth == toWidth)
    return LLVM::BitcastOp::create(*this, type, value);
  value = convert(value, getIntegerType(fromWidth));
  if (fromWidth < toWidth)
    value = LLVM::ZExtOp::create(*this, getIntegerType(toWidth), value);
  else
    value = LLVM::TruncOp::create(*this, getIntegerType(toWidth), value);
  return convert(value, type);
}

Value BodyBuilder::getConstant(Type type, uint64_t bits) {
  if (isa<LLVM::LLVMPointerType>(type))
    return convert(getConstant(getI64Type(), bits), type);
  unsigned width = getBitWidth(type);
  APInt value = APInt(64, bits).zextOrTrunc(width);
  if (auto real = dyn_cast<FloatType>(type))
    return LLVM::ConstantOp::create(*this, type,
                                    APFloat(real.getFloatSemantics(), value));
  return convert(LLVM::ConstantOp::create(*this, getIntegerType(width), value),
                 type);
}

Value BodyBuilder::allocate(uint64_t size, unsigned alignment) {
  InsertionGuard guard(*this);
  setInsertionPointToStart(sections.front().entry);
  return LLVM::AllocaOp::create(*this,
                                getPointerType(context, StateSpace::Local),
                                LLVM::LLVMArrayType::get(getI8Type(), size),
                                getConstant(getI32Type(), 1), alignment);
}

Block *BodyBuilder::addBlock() {
  auto *added = new Block;
  added->insertAfter(getInsertionBlock());
  return added;
}

SmallVector<Value>
BodyBuilder::guarded(Value guard, function_ref<SmallVector<Value>()> emit) {
  if (!guard)
    return emit();
  Block *before = getInsertionBlock(), *after = addBlock(), *body = addBlock();
  setInsertionPointToEnd(body);
  SmallVector<Value> results = emit();
  LLVM::BrOp::create(*this, results, after);

  setInsertionPointToEnd(before);
  SmallVector<Value> skipped;
  for (Value &result : results) {
    skipped.push_back(LLVM::UndefOp::create(*this, result.getType()));
    result = after->addArgument(result.getType(), getLoc());
  }
  LLVM::CondBrOp::create(*this, guard, body, after, skipped);
  setInsertionPointToEnd(after);
  return results;
}

BodyBuilder::Section *BodyBuilder::addLabel() {
  Edge &fallThrough = edges.emplace_back(
      Edge{getInsertionBlock(), &sections.back(), time, getLoc()});
  Section &section = sections.emplace_back(addBlock());
  connect(&fallThrough, &section);
  setInsertionPointToEnd(section.entry);
  return &section;
}

BodyBuilder::Edge *BodyBuilder::addEdge() {
  return &edges.emplace_back(
      Edge{addBlock(), &sections.back(), time, getLoc()});
}

void BodyBuilder::connect(Edge *edge, Section *target) {
  target->predecessors.push_back(edge);
}

void BodyBuilder::finish() {
  // First in, first out, so that values are in the order of the arguments.
  for (; !unresolved.empty(); unresolved.pop_front()) {
    auto [section, reg] = unresolved.front();
    for (Edge *edge : section->predecessors) {
      setInsertionPointToEnd(edge->block);
      edge->arguments.push_back(
          convert(read(reg, edge->from, edge->time), getStorageType(reg)));
    }
  }
  for (Section &section : sections) {
    for (Edge *edge : section.predecessors) {
      setInsertionPointToEnd(edge->block);
      LLVM::BrOp::create(*this, edge->loc, edge->arguments, section.entry);
    }
  }
}
