//===- ParseInstruction.cpp - From an instruction to its op ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Apart from legacy spellings, all comes from the ops' forms.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "warpwave/Dialect/PTX/Coverage.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::ptx;

/// Without clusters and with one kind of parameter, these suffixes say nothing.
static StringRef getCanonicalWord(StringRef word) {
  return llvm::StringSwitch<StringRef>(word)
      .Case("shared::cta", "shared")
      .Cases({"param::entry", "param::func"}, "param")
      .Default(word);
}

static bool isMadWithoutRounding(ArrayRef<StringRef> words) {
  return words.front() == "mad" && words.back() == "f32" &&
         llvm::none_of(words,
                       [](StringRef word) { return word.starts_with("r"); });
}

/// Gives each pattern of `form` its operand, or null if it is left out.
static std::optional<SmallVector<Operand *>>
assignOperands(const Form &form, MutableArrayRef<Operand> operands) {
  SmallVector<Operand *> assigned;
  for (const OperandPattern &pattern : form.operands) {
    bool isThere = !pattern.isCarry() && !operands.empty() &&
                   operands.front().isPaired == pattern.isPaired;
    if (!isThere && !pattern.isCarry() && !pattern.isPaired &&
        !pattern.isOptional)
      return std::nullopt;
    assigned.push_back(isThere ? &operands.consume_front() : nullptr);
  }
  if (!operands.empty())
    return std::nullopt;
  return assigned;
}

static std::string describeOperands(const Form &form) {
  std::string text;
  for (const OperandPattern &pattern : form.operands) {
    if (pattern.isCarry())
      continue;
    std::string name = pattern.name.str();
    if (pattern.isAddress)
      name = "[" + name + "]";
    if (!text.empty())
      name = (pattern.isPaired ? "|" : ", ") + name;
    text += pattern.isOptional || pattern.isPaired ? "{" + name + "}" : name;
  }
  return text.empty() ? "no operands" : "the operands '" + text + "'";
}

ParseResult Parser::reportUnknownOpcode(const Token &mnemonic, StringRef opcode,
                                        ArrayRef<StringRef> words) {
  if (const Unsupported *entry = findUnsupported(opcode)) {
    if (entry->minSm > state.sm)
      return error(mnemonic) << "'" << opcode << "' needs sm_" << entry->minSm
                             << ", but the target is sm_" << state.sm;
    return error(mnemonic) << "'" << opcode
                           << "' is not supported on AMD GPUs: "
                           << entry->reason;
  }
  ArrayRef<const Instruction *> instructions =
      context->getLoadedDialect<PTXDialect>()->getInstructionSet().lookup(
          mnemonic.text);
  if (instructions.empty())
    return error(mnemonic) << "unknown PTX instruction '" << mnemonic.text
                           << "'";

  DenseSet<StringRef> known;
  for (const Instruction *instruction : instructions)
    for (const Form &form : instruction->getForms())
      for (const Slot &slot : form.slots)
        for (const Slot::Choice &choice : slot.choices)
          known.insert(choice.word);
  for (StringRef word : words)
    if (!known.contains(word))
      return error(mnemonic)
             << "'" << mnemonic.text << "' does not take '." << word << "'";
  return error(mnemonic)
         << "'" << opcode << "' is not a form of '" << mnemonic.text
         << "': a modifier is missing or conflicts with another";
}

ParseResult Parser::parseInstruction(const Token &mnemonic, Value guard) {
  SmallVector<StringRef> words = {mnemonic.text};
  while (token.kind == Token::DotWord)
    words.push_back(getCanonicalWord(consume().getWord()));
  if (state.hasLegacyMad && isMadWithoutRounding(words))
    words.insert(words.begin() + 1, "rn");
  std::string opcode = llvm::join(words, ".");
  auto [entry, isNew] = state.variantsByOpcode.try_emplace(opcode);
  if (isNew)
    entry->second =
        context->getLoadedDialect<PTXDialect>()->getInstructionSet().match(
            words);
  ArrayRef<Variant> variants = entry->second;
  if (variants.empty())
    return reportUnknownOpcode(mnemonic, opcode, words);

  std::vector<Operand> operands;
  if (parseOperands(operands))
    return failure();

  const Operand *misshapen = nullptr;
  unsigned wantedCount = 0;
  for (const Variant &variant : variants) {
    auto assigned = assignOperands(*variant.form, operands);
    auto hasShape = [&](const OperandPattern &pattern, const Operand *operand) {
      unsigned count = variant.resolve(pattern).count;
      // Some forms differ only in whether an optional operand is a predicate.
      if (operand && pattern.type == "pred" && pattern.isOptional &&
          !isPredicate(*operand))
        return false;
      if (!operand || countElements(*operand) == count)
        return true;
      if (!misshapen)
        std::tie(misshapen, wantedCount) = std::pair(operand, count);
      return false;
    };
    if (!assigned ||
        !llvm::all_of_zip(variant.form->operands, *assigned, hasShape))
      continue;
    if (variant.minSm > state.sm)
      return error(mnemonic) << "'" << opcode << "' needs sm_" << variant.minSm
                             << ", but the target is sm_" << state.sm;
    return emitInstruction(variant, *assigned, guard);
  }
  if (misshapen)
    return error(misshapen->token)
           << "'" << opcode << "' needs "
           << (wantedCount == 1 ? "a scalar"
                                : "a vector of " + llvm::utostr(wantedCount))
           << " here";
  return error(mnemonic) << "'" << opcode << "' takes "
                         << describeOperands(*variants.front().form);
}

/// Checks what is written around an operand, and adds the attributes that it
/// stands for to `found`. Leaves a plain operand.
ParseResult Parser::takeDecorations(const Variant &variant,
                                    const OperandPattern &pattern,
                                    Operand &operand, NamedAttrList &found) {
  ArrayRef<Field> fields = variant.instruction->getFields();
  if (pattern.isAddress != operand.isAddress && !operand.isIndexed)
    return error(operand.token)
           << (pattern.isAddress ? "expected an address in brackets"
                                 : "expected a value, not an address");
  if (pattern.isImmediate && operand.kind != Operand::Immediate)
    return error(operand.token)
           << "'" << pattern.name << "' must be a constant";
  if ((operand.isInverted && !pattern.isNegatable) ||
      (operand.isNegated && pattern.minus == none))
    return error(operand.token) << "this operand cannot be negated";

  if (std::exchange(operand.isNegated, false))
    found.append(fields[pattern.minus].name, body->getUnitAttr());
  if (pattern.selector == none || operand.suffix.empty())
    return success();
  const Field &selector = fields[pattern.selector];
  StringRef suffix = std::exchange(operand.suffix, "");
  if (!llvm::Regex(selector.words).match(suffix))
    return error(operand.token)
           << "'." << suffix << "' is not a valid selector here";
  found.append(selector.name, body->getStringAttr(suffix));
  return success();
}

ParseResult Parser::emitInstruction(const Variant &variant,
                                    ArrayRef<Operand *> operands, Value guard) {
  ArrayRef<Field> fields = variant.instruction->getFields();
  auto isResult = [&](const OperandPattern &pattern) {
    return pattern.field != none && fields[pattern.field].kind == Field::Result;
  };

  SmallVector<Value> values(fields.size());
  NamedAttrList attributes;
  for (auto [pattern, operand] : llvm::zip(variant.form->operands, operands)) {
    if (operand && takeDecorations(variant, pattern, *operand, attributes))
      return failure();
    if (isResult(pattern) || (!operand && !pattern.isCarry()))
      continue;
    Value value = operand ? readOperand(*operand, variant.resolve(pattern),
                                        pattern.isRelaxed)
                          : body->read(getCarry());
    if (!value)
      return failure();
    if (pattern.field != none)
      values[pattern.field] = value;
  }

  OperationState opState = variant.getState(body->getLoc(), values);
  opState.addAttributes(attributes);
  // A pure op runs in every thread, and the guard selects its result.
  bool isPure = opState.name.hasTrait<OpTrait::AlwaysSpeculatableImplTrait>();
  SmallVector<Value> results = body->guarded(isPure ? nullptr : guard, [&] {
    return SmallVector<Value>(body->create(opState)->getResults());
  });

  // The results are the last fields.
  size_t firstResult = fields.size() - results.size();
  for (auto [pattern, operand] : llvm::zip(variant.form->operands, operands)) {
    if (!isResult(pattern))
      continue;
    Value result = results[pattern.field - firstResult];
    if (pattern.isCarry())
      writeRegister(getCarry(), result, guard);
    else if (operand && writeOperand(*operand, variant.resolve(pattern),
                                     pattern.isRelaxed, result, guard))
      return failure();
  }
  return success();
}
