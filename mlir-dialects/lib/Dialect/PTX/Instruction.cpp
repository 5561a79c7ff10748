//===- Instruction.cpp - Matching opcodes and ops with forms --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "warpwave/Dialect/PTX/PTXDialect.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::ptx;

static constexpr StringLiteral segmentSizes = "operandSegmentSizes";

ArrayRef<Form> Instruction::getForms() const {
  std::call_once(parsed, [&] {
    for (const char *text : record.forms)
      forms.emplace_back(text, record.fields);
  });
  return forms;
}

SmallVector<Value> Instruction::getValues(Operation *op) const {
  ArrayRef<int32_t> sizes;
  if (auto attribute = op->getAttrOfType<DenseI32ArrayAttr>(segmentSizes))
    sizes = attribute;
  // Without segment sizes there is at most one optional operand.
  bool hasAll = op->getNumOperands() ==
                llvm::count_if(getFields(), std::mem_fn(&Field::isOperand));

  SmallVector<Value> values;
  unsigned segment = 0, operand = 0, result = 0;
  for (const Field &field : getFields()) {
    Value &value = values.emplace_back();
    if (field.kind == Field::Result)
      value = op->getResult(result++);
    else if (field.isOperand() &&
             (sizes.empty() ? hasAll || field.kind == Field::Operand
                            : sizes[segment++] != 0))
      value = op->getOperand(operand++);
  }
  return values;
}

Modifiers Instruction::getModifiers(Operation *op) const {
  Modifiers modifiers;
  for (const Field &field : getFields()) {
    Attribute attribute =
        field.isAttribute() ? op->getAttr(field.name) : nullptr;
    if (auto value = dyn_cast_if_present<IntegerAttr>(attribute))
      modifiers.push_back(value.getInt());
    else
      modifiers.push_back(attribute ? 0 : none);
  }
  return modifiers;
}

void Instruction::addOperands(OperationState &state,
                              ArrayRef<Value> operands) const {
  SmallVector<int32_t> sizes;
  for (auto [field, value] : llvm::zip(getFields(), operands)) {
    if (!field.isOperand())
      continue;
    sizes.push_back(bool(value));
    if (value)
      state.addOperands(value);
  }
  if (name.hasTrait<OpTrait::AttrSizedOperandSegments>())
    state.addAttribute(segmentSizes,
                       DenseI32ArrayAttr::get(state.getContext(), sizes));
}

void Instruction::addModifiers(OperationState &state,
                               ArrayRef<int> modifiers) const {
  Builder builder(state.getContext());
  for (auto [field, value] : llvm::zip(getFields(), modifiers)) {
    if (value != none && field.kind == Field::Enum)
      state.addAttribute(field.name, builder.getI32IntegerAttr(value));
    else if (value != none && field.kind == Field::Flag)
      state.addAttribute(field.name, builder.getUnitAttr());
  }
}

//===----------------------------------------------------------------------===//
// From an opcode to its variants
//===----------------------------------------------------------------------===//

void InstructionSet::add(const InstructionRecord &record, StringRef family,
                         MLIRContext *context) {
  const Instruction &added = instructions.emplace_back(
      record, family, OperationName(record.opName, context));
  byName[added.name] = &added;
  for (StringRef form : record.forms) {
    StringRef slot = form.take_front(form.find_first_of(".{ "));
    for (StringRef choice : llvm::split(slot.substr(slot.find('=') + 1), '|')) {
      auto &known = byMnemonic[choice.split('@').first];
      if (!llvm::is_contained(known, &added))
        known.push_back(&added);
    }
  }
}

const Instruction &InstructionSet::lookup(OperationName name) const {
  return *byName.at(name);
}

ArrayRef<const Instruction *> InstructionSet::lookup(StringRef mnemonic) const {
  auto found = byMnemonic.find(mnemonic);
  if (found == byMnemonic.end())
    return {};
  return found->second;
}

/// Gives each word the first free slot of the variant's form that takes it.
static bool fillSlots(Variant &variant, ArrayRef<StringRef> words) {
  ArrayRef<Slot> slots = variant.form->slots;
  ArrayRef<Field> fields = variant.instruction->getFields();
  auto areSameKind = [&](const Slot &a, const Slot &b) {
    return a.field != none && b.field != none &&
           fields[a.field].kind == Field::Enum &&
           fields[a.field].words == fields[b.field].words;
  };

  SmallVector<bool, 16> filled(slots.size());
  auto place = [&](StringRef word) {
    for (auto [index, slot] : llvm::enumerate(slots)) {
      const auto *choice = llvm::find_if(
          slot.choices, [&](const auto &c) { return c.word == word; });
      if (filled[index] || choice == slot.choices.end())
        continue;
      // `cvt.f32.s8` is not `cvt.s8.f32`.
      for (size_t later : llvm::seq(index, slots.size()))
        if (filled[later] && areSameKind(slot, slots[later]))
          return false;
      if (slot.field != none)
        variant.modifiers[slot.field] = choice->value;
      variant.minSm = std::max(variant.minSm, choice->minSm);
      return filled[index] = true;
    }
    return false;
  };
  return llvm::all_of(words, place) &&
         llvm::all_of_zip(slots, filled, [](const Slot &slot, bool isFilled) {
           return isFilled || slot.optional;
         });
}

SmallVector<Variant, 1> InstructionSet::match(ArrayRef<StringRef> words) const {
  SmallVector<Variant, 1> variants;
  for (const Instruction *instruction : lookup(words.front())) {
    for (const Form &form : instruction->getForms()) {
      Variant variant{instruction, &form,
                      Modifiers(instruction->getFields().size(), none)};
      if (fillSlots(variant, words))
        variants.push_back(std::move(variant));
    }
  }
  return variants;
}

Operation *ptx::createInstruction(OpBuilder &builder, Location loc,
                                  StringRef opcode, ValueRange sources) {
  auto *dialect = builder.getContext()->getLoadedDialect<PTXDialect>();
  SmallVector<StringRef> words(llvm::split(opcode, '.'));
  for (const Variant &variant : dialect->getInstructionSet().match(words)) {
    ArrayRef<Field> fields = variant.instruction->getFields();
    SmallVector<Value> operands(fields.size());
    unsigned count = 0;
    for (const OperandPattern &pattern : variant.form->operands)
      if (pattern.field != none && fields[pattern.field].isOperand() &&
          (count < sources.size() || !pattern.isOptional) &&
          count++ < sources.size())
        operands[pattern.field] = sources[count - 1];
    if (count == sources.size())
      return builder.create(variant.getState(loc, operands));
  }
  llvm::reportFatalInternalError("no form fits " + opcode);
}

//===----------------------------------------------------------------------===//
// From an op to its variant
//===----------------------------------------------------------------------===//

static bool allowsModifiers(const Variant &variant) {
  Modifiers left = variant.modifiers;
  for (const Slot &slot : variant.form->slots) {
    if (slot.field == none)
      continue;
    int value = std::exchange(left[slot.field], none);
    auto isChosen = [&](const Slot::Choice &c) { return c.value == value; };
    if (value == none ? !slot.optional : llvm::none_of(slot.choices, isChosen))
      return false;
  }
  for (const OperandPattern &pattern : variant.form->operands)
    for (int field : {pattern.selector, pattern.minus})
      if (field != none)
        left[field] = none;
  return llvm::all_of(left, [](int value) { return value == none; });
}

/// Says how `values` break the variant's rules; empty if they do not.
static std::string findMismatch(const Variant &variant,
                                ArrayRef<Value> values) {
  for (auto [index, field, value] :
       llvm::enumerate(variant.instruction->getFields(), values)) {
    if (field.isAttribute())
      continue;
    const auto *pattern =
        llvm::find_if(variant.form->operands,
                      [&](const auto &p) { return p.field == int(index); });
    bool isNamed = pattern != variant.form->operands.end();
    if (!value) {
      if (isNamed && !pattern->isOptional)
        return ("needs operand '" + field.name + "'").str();
      continue;
    }
    if (!isNamed && field.isOperand())
      return ("takes no operand '" + field.name + "'").str();
    MLIRContext *context = value.getContext();
    Type type = isNamed ? variant.resolve(*pattern).getType(context)
                        : IntegerType::get(context, 1);
    if (value.getType() != type)
      return llvm::formatv("needs '{0}' to have type {1}", field.name, type);
    if (isNamed && pattern->isImmediate && !matchPattern(value, m_Constant()))
      return ("needs '" + field.name + "' to be a constant").str();
  }
  return {};
}

static std::optional<Variant> findVariant(Operation *op, std::string &problem) {
  const Instruction &instruction = getInstruction(op->getName());
  SmallVector<Value> values = instruction.getValues(op);
  Variant variant{&instruction, nullptr, instruction.getModifiers(op)};
  for (const Form &form : instruction.getForms()) {
    variant.form = &form;
    if (!allowsModifiers(variant))
      continue;
    problem = findMismatch(variant, values);
    if (problem.empty())
      return variant;
  }
  return std::nullopt;
}

std::optional<Variant> ptx::findVariant(Operation *op) {
  std::string problem;
  return ::findVariant(op, problem);
}

LogicalResult ptx::verifyInstruction(Operation *op) {
  std::string problem = "has no form with these modifiers";
  if (!::findVariant(op, problem))
    return op->emitOpError(problem);
  for (const Field &field : getInstruction(op->getName()).getFields()) {
    if (field.kind != Field::Selector)
      continue;
    auto selector = op->getAttrOfType<StringAttr>(field.name);
    if (selector && !llvm::Regex(field.words).match(selector))
      return op->emitOpError("has an invalid selector '") << field.name << "'";
  }
  return success();
}
