//===- ParseOperand.cpp - Reading and writing operands --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Parser.h"

using namespace mlir;
using namespace mlir::ptx;

//===----------------------------------------------------------------------===//
// Syntax
//===----------------------------------------------------------------------===//

static bool isName(const Token &token) {
  return token.kind == Token::Identifier && token.text != "WARP_SZ";
}

ParseResult Parser::parseScalarOperand(Operand &operand) {
  if ((is("!") || is("-")) && isName(Lexer(lexer).lex()))
    (consume().text == "!" ? operand.isInverted : operand.isNegated) = true;
  operand.token = token;
  if (consumeIf("_")) {
    operand.kind = Operand::Sink;
    return success();
  }
  if (!isName(token)) {
    operand.kind = Operand::Immediate;
    bool startsExpression = token.kind == Token::Number || is("WARP_SZ") ||
                            is("(") || is("-") || is("+") || is("!") || is("~");
    return startsExpression ? parseExpression(operand.constant)
                            : expected("an operand");
  }

  consume();
  if (token.kind == Token::DotWord)
    operand.suffix = consume().getWord();
  operand.isIndexed = consumeIf("[");
  if (!operand.isIndexed && !is("+") && !is("-"))
    return success();
  if (parseExpression(operand.constant) || (operand.isIndexed && expect("]")))
    return failure();
  if (operand.constant.isFloat())
    return error(operand.token) << "an offset must be an integer";
  return success();
}

ParseResult Parser::parseOperand(Operand &operand) {
  if (!is("{"))
    return parseScalarOperand(operand);
  operand.kind = Operand::Vector;
  operand.token = consume();
  return parseList(
      "}", [&] { return parseScalarOperand(operand.elements.emplace_back()); });
}

/// The list is flat: `d|p` and a texture's `[t, {x, y}]` give two operands.
ParseResult Parser::parseOperands(std::vector<Operand> &operands) {
  if (consumeIf(";"))
    return success();
  auto parseOne = [&] { return parseOperand(operands.emplace_back()); };
  return parseList(";", [&]() -> ParseResult {
    size_t first = operands.size();
    if (consumeIf("[")) {
      if (parseList("]", parseOne))
        return failure();
      operands[first].isAddress = true;
      return success();
    }
    if (parseOne() || (consumeIf("|") && parseOne()))
      return failure();
    operands.back().isPaired = operands.size() > first + 1;
    return success();
  });
}

//===----------------------------------------------------------------------===//
// Registers
//===----------------------------------------------------------------------===//

static constexpr StringLiteral components = "xyzw", colors = "rgba";

/// %tid and its kin have components, and the other special registers do not.
static bool isSpecialVector(StringRef name) {
  return llvm::is_contained({"%tid", "%ntid", "%ctaid", "%nctaid"}, name);
}

/// Gives the benefit of the doubt to all but constants and other registers.
bool Parser::isPredicate(const Operand &operand) {
  Symbol *symbol = lookup(operand.token.text);
  return operand.kind != Operand::Immediate &&
         (!symbol || symbol->declaration.type == ScalarType::Pred);
}

unsigned Parser::countElements(const Operand &operand) {
  if (operand.kind == Operand::Vector)
    return operand.elements.size();
  if (operand.kind != Operand::Name || !operand.suffix.empty())
    return 1;
  if (Symbol *symbol = lookup(operand.token.text))
    return std::max<unsigned>(symbol->registers.size(), 1);
  return isSpecialVector(operand.token.text) ? 4 : 1;
}

std::vector<Operand> Parser::getElements(const Operand &operand,
                                         unsigned count) {
  if (operand.kind == Operand::Vector)
    return operand.elements;
  std::vector<Operand> elements(count, operand);
  if (count > 1)
    for (auto [index, element] : llvm::enumerate(elements))
      element.suffix = components.substr(index, 1);
  return elements;
}

static bool canHold(ScalarType reg, OperandType type, bool isRelaxed) {
  unsigned width = getBitWidth(reg);
  if (!type.scalar)
    return !isFloat(reg) && (width == 32 || width == 64);
  ScalarType wanted = *type.scalar;
  if (reg == ScalarType::Pred || wanted == ScalarType::Pred)
    return reg == wanted;
  if (width != getBitWidth(wanted) &&
      (!isRelaxed || width < getBitWidth(wanted)))
    return false;
  if (isUntyped(reg) || isUntyped(wanted))
    return true;
  // Packed and narrow formats have no register type of their own.
  if (isFloat(wanted) && wanted != ScalarType::F32 && wanted != ScalarType::F64)
    return true;
  return isFloat(reg) || isFloat(wanted) ? reg == wanted : true;
}

Register *Parser::getRegister(const Operand &operand, OperandType type,
                              bool isRelaxed) {
  const Token &name = operand.token;
  Symbol *symbol = operand.kind == Operand::Name ? resolve(name) : nullptr;
  if (operand.kind == Operand::Name && !symbol)
    return nullptr;
  if (!symbol || symbol->kind != Symbol::Registers || operand.isIndexed) {
    error(name) << "expected a register, found '" << name.text << "'";
    return nullptr;
  }

  size_t lane = 0;
  if (symbol->registers.size() > 1 || !operand.suffix.empty()) {
    lane =
        std::min(components.find(operand.suffix), colors.find(operand.suffix));
    if (operand.suffix.size() != 1 || symbol->registers.size() == 1 ||
        lane >= symbol->registers.size()) {
      error(name) << "'" << name.text << "' has no component '."
                  << operand.suffix << "'";
      return nullptr;
    }
  }
  Register *reg = symbol->registers[lane];
  if (canHold(reg->type, type, isRelaxed))
    return reg;
  error(name) << "'" << name.text << "' is a ."
              << stringifyScalarType(reg->type)
              << " register, but the instruction needs "
              << (type.scalar ? "." + stringifyScalarType(*type.scalar).str()
                              : "an address");
  return nullptr;
}

void Parser::writeRegister(Register *reg, Value value, Value guard) {
  Type storage = getValueType(context, reg->type);
  auto pointer = dyn_cast<LLVM::LLVMPointerType>(value.getType());
  unsigned width =
      pointer ? getPointerWidth(pointer) : getBitWidth(value.getType());
  if (guard || width > getBitWidth(storage) ||
      (!pointer && width < getBitWidth(storage)))
    value = body->convert(value, storage);
  if (guard)
    value = LLVM::SelectOp::create(*body, guard, value,
                                   body->convert(body->read(reg), storage));
  body->write(reg, value);
}

//===----------------------------------------------------------------------===//
// Sources
//===----------------------------------------------------------------------===//

/// Null if the operand names no special register.
Value Parser::readSpecialRegister(const Operand &operand) {
  StringRef name = operand.token.text;
  if (isSpecialVector(name) && operand.suffix == "w")
    return body->getConstant(body->getI32Type(), 0);
  if (!name.consume_front("%"))
    return nullptr;
  std::string word = name.str();
  if (!operand.suffix.empty())
    word += ("_" + operand.suffix).str();
  auto *dialect = context->getLoadedDialect<PTXDialect>();
  auto variants = dialect->getInstructionSet().match({"%", word});
  if (variants.empty() || variants.front().minSm > state.sm)
    return nullptr;
  return body->create(variants.front().getState(body->getLoc(), {}))
      ->getResult(0);
}

Value Parser::readAddress(const Symbol &symbol, const Operand &operand,
                          OperandType type) {
  Value address = symbol.slot;
  if (auto function = dyn_cast_if_present<LLVM::LLVMFuncOp>(symbol.global))
    address = LLVM::AddressOfOp::create(*body, function);
  else if (!address)
    address =
        LLVM::AddressOfOp::create(*body, cast<LLVM::GlobalOp>(symbol.global));
  if (type.scalar)
    return address;

  // Unlike a register, a variable brings its state space with it.
  Type wanted = type.getType(context);
  if (address.getType() == wanted)
    return address;
  if (!type.space)
    return LLVM::AddrSpaceCastOp::create(*body, wanted, address);
  error(operand.token) << "'" << operand.token.text << "' is not in the ."
                       << stringifyStateSpace(*type.space) << " state space";
  return nullptr;
}

Value Parser::readScalar(const Operand &operand, OperandType type,
                         bool isRelaxed) {
  Type wanted = type.getElementType(context);
  if (operand.kind == Operand::Immediate) {
    ScalarType scalar = type.scalar.value_or(ScalarType::U64);
    if (std::optional<uint64_t> bits = operand.constant.encode(scalar))
      return body->getConstant(wanted, *bits);
    error(operand.token) << "a floating-point constant is not a ."
                         << stringifyScalarType(scalar) << " value";
    return nullptr;
  }

  Value value;
  uint64_t offset = operand.constant.bits;
  Symbol *symbol =
      operand.kind == Operand::Name ? lookup(operand.token.text) : nullptr;
  if (symbol && symbol->kind == Symbol::Address) {
    if (operand.isIndexed)
      offset *=
          symbol->declaration.lanes * getBitWidth(symbol->declaration.type) / 8;
    if (!(value = readAddress(*symbol, operand, type)))
      return nullptr;
  } else if (symbol || !(value = readSpecialRegister(operand))) {
    Register *reg = getRegister(operand, type, isRelaxed);
    if (!reg)
      return nullptr;
    value = body->read(reg);
  }

  value = body->convert(value, wanted);
  if (offset && !type.scalar)
    return LLVM::GEPOp::create(*body, wanted, body->getI8Type(), value,
                               body->getConstant(body->getI64Type(), offset));
  if (offset && !wanted.isInteger()) {
    error(operand.token) << "only an integer or an address can have an offset";
    return nullptr;
  }
  if (offset)
    return LLVM::AddOp::create(*body, value, body->getConstant(wanted, offset));
  if (operand.isInverted)
    return LLVM::XOrOp::create(*body, value, body->getConstant(wanted, 1));
  return value;
}

/// A vector is put together from whole registers, even where each holds two
/// halves.
static VectorType getRegisterVectorType(MLIRContext *context,
                                        OperandType type) {
  Type element = type.getElementType(context);
  if (isa<VectorType>(element))
    element = IntegerType::get(context, getBitWidth(element));
  return VectorType::get(type.count, element);
}

Value Parser::readOperand(const Operand &operand, OperandType type,
                          bool isRelaxed) {
  std::vector<Operand> elements = getElements(operand, type.count);
  if (type.count == 1)
    return readScalar(elements.front(), type, isRelaxed);

  VectorType vectorType = getRegisterVectorType(context, type);
  Value vector = LLVM::UndefOp::create(*body, vectorType);
  for (auto [index, element] : llvm::enumerate(elements)) {
    if (element.kind == Operand::Sink)
      continue;
    if (element.isInverted || element.isNegated) {
      error(element.token) << "this operand cannot be negated";
      return nullptr;
    }
    Value value = readScalar(element, type, isRelaxed);
    if (!value)
      return nullptr;
    vector = LLVM::InsertElementOp::create(
        *body, vector, body->convert(value, vectorType.getElementType()),
        body->getConstant(body->getI32Type(), index));
  }
  return body->convert(vector, type.getType(context));
}

//===----------------------------------------------------------------------===//
// Destinations
//===----------------------------------------------------------------------===//

ParseResult Parser::writeOperand(const Operand &operand, OperandType type,
                                 bool isRelaxed, Value value, Value guard) {
  if (type.count > 1)
    value = body->convert(value, getRegisterVectorType(context, type));
  std::vector<Operand> elements = getElements(operand, type.count);
  for (auto [index, element] : llvm::enumerate(elements)) {
    if (element.kind == Operand::Sink)
      continue;
    Register *reg = getRegister(element, type, isRelaxed);
    if (!reg)
      return failure();
    if (element.constant.bits || element.isInverted || element.isNegated)
      return error(element.token) << "a destination must be a plain register";

    Value part = value;
    if (type.count > 1)
      part = LLVM::ExtractElementOp::create(
          *body, value, body->getConstant(body->getI32Type(), index));
    unsigned width = getBitWidth(reg->type);
    if (type.scalar && isSigned(*type.scalar) &&
        getBitWidth(*type.scalar) < width)
      part = LLVM::SExtOp::create(*body, body->getIntegerType(width), part);
    writeRegister(reg, part, guard);
  }
  return success();
}
