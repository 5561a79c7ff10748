//===- Form.cpp - The notation of instruction forms -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "warpwave/Dialect/PTX/Instruction.h"

using namespace mlir;
using namespace mlir::ptx;

int Field::findWord(StringRef word) const {
  int index = 0;
  for (StringRef candidate : llvm::split(words, ' ')) {
    if (candidate == word)
      return index;
    ++index;
  }
  return none;
}

StringRef Field::getWord(int value) const {
  return *std::next(llvm::split(words, ' ').begin(), value);
}

namespace {
struct FormParser {
  int findField(StringRef name) const;
  int getField(StringRef name) const;
  Slot parseSlot(StringRef text) const;
  OperandPattern parseOperand(StringRef text) const;

  StringRef form;
  ArrayRef<Field> fields;
};
} // namespace

int FormParser::findField(StringRef name) const {
  const Field *field =
      llvm::find_if(fields, [&](const Field &f) { return f.name == name; });
  return field == fields.end() ? none : field - fields.begin();
}

int FormParser::getField(StringRef name) const {
  int field = findField(name);
  if (field == none)
    llvm::reportFatalInternalError("no field '" + name + "' for " + form);
  return field;
}

/// Parses `field`, `field=word|word` or `word|word`, each with an optional @sm.
Slot FormParser::parseSlot(StringRef text) const {
  Slot slot;
  auto [head, words] = text.split('=');
  StringRef name = head.split('@').first;
  slot.field = words.empty() ? findField(name) : getField(name);
  if (slot.field != none && !fields[slot.field].isAttribute())
    slot.field = none;
  bool isEnum = slot.field != none && fields[slot.field].kind == Field::Enum;
  if (words.empty() && !isEnum)
    words = std::exchange(head, "");

  auto getSm = [](StringRef word) {
    unsigned sm = 0;
    word.split('@').second.getAsInteger(10, sm);
    return sm;
  };
  for (StringRef choice : words.empty()
                              ? llvm::split(fields[slot.field].words, ' ')
                              : llvm::split(words, '|')) {
    StringRef word = choice.split('@').first;
    int value = isEnum ? fields[slot.field].findWord(word) : 0;
    if (value == none)
      llvm::reportFatalInternalError("no word '" + word + "' for " + form);
    slot.choices.push_back({word, value, std::max(getSm(head), getSm(choice))});
  }
  return slot;
}

OperandPattern FormParser::parseOperand(StringRef text) const {
  OperandPattern operand;
  operand.isOptional = text.consume_front("?");
  operand.isAddress = text.consume_front("[");
  operand.isImmediate = text.consume_front("#");
  operand.isNegatable = text.consume_front("!");
  bool hasMinus = text.consume_front("-");
  text = text.trim("{}]");
  operand.isRelaxed = text.consume_back("+");
  std::tie(text, operand.count) = text.split('*');
  std::tie(text, operand.type) = text.split(':');
  std::tie(operand.name, text) = text.split('.');

  operand.field = findField(operand.name);
  if (!text.empty())
    operand.selector = getField(text);
  if (hasMinus)
    operand.minus = getField(("neg_" + operand.name).str());
  if (operand.type.empty())
    operand.type = operand.isAddress ? "space" : "ty";
  return operand;
}

Form::Form(StringRef text, ArrayRef<Field> fields) : text(text) {
  FormParser parser{text, fields};
  auto [opcode, operandList] = text.split(' ');
  while (!opcode.empty()) {
    bool optional = opcode.consume_front("{");
    opcode.consume_front(".");
    size_t end = opcode.find_first_of(".{}");
    slots.push_back(parser.parseSlot(opcode.take_front(end)));
    slots.back().optional = optional;
    opcode = opcode.substr(end).ltrim('}');
  }
  if (operandList.empty())
    return;
  for (StringRef operand : llvm::split(operandList, ", ")) {
    auto [first, second] = operand.split('|');
    operands.push_back(parser.parseOperand(first));
    if (second.empty())
      continue;
    operands.push_back(parser.parseOperand(second));
    operands.back().isPaired = true;
  }
}

Type OperandType::getElementType(MLIRContext *context) const {
  return scalar ? getValueType(context, *scalar)
                : getPointerType(context, space);
}

Type OperandType::getType(MLIRContext *context) const {
  Type element = getElementType(context);
  if (count == 1)
    return element;
  if (auto packed = dyn_cast<VectorType>(element))
    return VectorType::get(count * packed.getNumElements(),
                           packed.getElementType());
  return VectorType::get(count, element);
}

OperandType Variant::resolve(const OperandPattern &pattern) const {
  // A name stands for the word of that modifier, if the op has one.
  auto substitute = [&](StringRef name) -> StringRef {
    for (auto [field, value] : llvm::zip(instruction->getFields(), modifiers))
      if (field.kind == Field::Enum && field.name == name)
        return value == none ? "" : field.getWord(value);
    return name;
  };

  OperandType type;
  substitute(pattern.count)
      .drop_while(llvm::isAlpha)
      .getAsInteger(10, type.count);
  if (pattern.isCarry()) {
    type.scalar = ScalarType::Pred;
  } else if (pattern.type == "wide") {
    ScalarType half = *symbolizeScalarType(substitute("ty"));
    type.scalar = getBitWidth(half) == 16 ? ScalarType::U32 : ScalarType::U64;
  } else {
    StringRef word = substitute(pattern.type);
    type.scalar = symbolizeScalarType(word);
    type.space = symbolizeStateSpace(word);
  }
  return type;
}

std::string Variant::getSpelling() const {
  SmallVector<StringRef> words;
  for (const Slot &slot : form->slots) {
    const auto *choice = llvm::find_if(slot.choices, [&](const auto &choice) {
      return slot.field == none ? !slot.optional
                                : modifiers[slot.field] == choice.value;
    });
    if (choice != slot.choices.end())
      words.push_back(choice->word);
  }
  return llvm::join(words, ".");
}

OperationState Variant::getState(Location loc, ArrayRef<Value> operands) const {
  OperationState state(loc, instruction->name);
  instruction->addModifiers(state, modifiers);
  instruction->addOperands(state, operands);
  for (auto [index, field] : llvm::enumerate(instruction->getFields())) {
    if (field.kind != Field::Result)
      continue;
    // The only results that a form may leave out are predicates.
    Type type = IntegerType::get(loc.getContext(), 1);
    for (const OperandPattern &pattern : form->operands)
      if (pattern.field == int(index))
        type = resolve(pattern).getType(loc.getContext());
    state.addTypes(type);
  }
  return state;
}
