//===- Assembly.cpp - The textual form of ptx ops -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All ops are written alike, with `_` for an optional operand that is absent:
//
//   %d = ptx.add sat ty(s32) (%a, %b) : (i32, i32) -> i32
//
//===----------------------------------------------------------------------===//

#include "warpwave/Dialect/PTX/PTXDialect.h"

using namespace mlir;
using namespace mlir::ptx;

void ptx::printInstruction(OpAsmPrinter &printer, Operation *op) {
  const Instruction &instruction = getInstruction(op->getName());
  SmallVector<StringRef> printed = {"operandSegmentSizes"};
  SmallVector<Value> operands;
  for (auto [field, modifier, value] :
       llvm::zip(instruction.getFields(), instruction.getModifiers(op),
                 instruction.getValues(op))) {
    if (field.isOperand())
      operands.push_back(value);
    if (modifier == none)
      continue;
    printed.push_back(field.name);
    printer << ' ' << field.name;
    if (field.kind == Field::Flag)
      continue;
    printer << '(';
    printer.printKeywordOrString(
        field.kind == Field::Enum
            ? field.getWord(modifier)
            : op->getAttrOfType<StringAttr>(field.name).getValue());
    printer << ')';
  }

  while (!operands.empty() && !operands.back())
    operands.pop_back();
  printer << " (";
  llvm::interleaveComma(operands, printer, [&](Value operand) {
    operand ? printer << operand : printer << '_';
  });
  printer << ')';
  printer.printOptionalAttrDict(op->getAttrs(), printed);
  printer << " : ";
  printer.printFunctionalType(op);
}

static ParseResult parseModifier(OpAsmParser &parser, OperationState &state,
                                 const Field &field) {
  Builder &builder = parser.getBuilder();
  if (field.kind == Field::Flag) {
    state.addAttribute(field.name, builder.getUnitAttr());
    return success();
  }
  SMLoc loc = parser.getCurrentLocation();
  std::string word;
  if (parser.parseLParen() || parser.parseKeywordOrString(&word) ||
      parser.parseRParen())
    return failure();
  if (field.kind == Field::Selector) {
    state.addAttribute(field.name, builder.getStringAttr(word));
    return success();
  }
  int value = field.findWord(word);
  if (value == none)
    return parser.emitError(loc, "expected one of: ") << field.words;
  state.addAttribute(field.name, builder.getI32IntegerAttr(value));
  return success();
}

ParseResult ptx::parseInstruction(OpAsmParser &parser, OperationState &state) {
  const Instruction &instruction = getInstruction(state.name);
  ArrayRef<Field> fields = instruction.getFields();
  SmallVector<unsigned> operandFields;
  for (auto [index, field] : llvm::enumerate(fields)) {
    if (field.isOperand())
      operandFields.push_back(index);
    if (field.isAttribute() &&
        succeeded(parser.parseOptionalKeyword(field.name)) &&
        parseModifier(parser, state, field))
      return failure();
  }

  SMLoc loc = parser.getCurrentLocation();
  SmallVector<OpAsmParser::UnresolvedOperand> names;
  SmallVector<unsigned> namedFields;
  ArrayRef<unsigned> left = operandFields;
  auto parseOperand = [&]() -> ParseResult {
    if (left.empty())
      return parser.emitError(loc, "has too many operands");
    unsigned field = left.consume_front();
    if (succeeded(parser.parseOptionalKeyword("_")))
      return success();
    namedFields.push_back(field);
    return parser.parseOperand(names.emplace_back());
  };
  FunctionType type;
  SmallVector<Value> values;
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::Paren,
                                     parseOperand) ||
      parser.parseOptionalAttrDict(state.attributes) ||
      parser.parseColonType(type) ||
      parser.resolveOperands(names, type.getInputs(), loc, values))
    return failure();

  SmallVector<Value> operands(fields.size());
  for (auto [field, value] : llvm::zip(namedFields, values))
    operands[field] = value;
  for (auto [field, value] : llvm::zip(fields, operands))
    if (field.kind == Field::Operand && !value)
      return parser.emitError(loc, "needs operand '") << field.name << "'";
  instruction.addOperands(state, operands);
  state.addTypes(type.getResults());
  return success();
}
