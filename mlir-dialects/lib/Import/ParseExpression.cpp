//===- ParseExpression.cpp - Constant expressions -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// As in C, but every integer has 64 bits, and `%` and `~` are unsigned.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "warpwave/Target/Target.h"

using namespace mlir;
using namespace mlir::ptx;

static Constant fromDouble(double value) {
  return {Constant::Double, llvm::bit_cast<uint64_t>(value)};
}

static Constant fromBool(bool value) { return {Constant::Signed, value}; }

double Constant::toDouble() const {
  switch (kind) {
  case Signed:
    return int64_t(bits);
  case Unsigned:
    return bits;
  case Single:
    return llvm::bit_cast<float>(uint32_t(bits));
  case Double:
    return llvm::bit_cast<double>(bits);
  }
  llvm_unreachable("unknown kind of constant");
}

std::optional<uint64_t> Constant::encode(ScalarType type) const {
  bool isSingle = type == ScalarType::F32, isDouble = type == ScalarType::F64;
  if (!isFloat() && !isSingle && !isDouble)
    return type == ScalarType::Pred ? bits != 0 : bits;
  if (isSingle || type == ScalarType::B32)
    return kind == Single ? bits : llvm::bit_cast<uint32_t>(float(toDouble()));
  if (isDouble || type == ScalarType::B64)
    return fromDouble(toDouble()).bits;
  return std::nullopt;
}

static std::optional<Constant> getLiteralValue(StringRef text) {
  uint64_t bits;
  bool isSingle = text.starts_with_insensitive("0f");
  if (isSingle || text.starts_with_insensitive("0d")) {
    if (text.size() != (isSingle ? 10 : 18) ||
        text.drop_front(2).getAsInteger(16, bits))
      return std::nullopt;
    return Constant{isSingle ? Constant::Single : Constant::Double, bits};
  }
  StringRef digits = text;
  bool isUnsigned = digits.consume_back("U");
  if (!digits.starts_with("0o") && !digits.getAsInteger(0, bits))
    return Constant{isUnsigned || int64_t(bits) < 0 ? Constant::Unsigned
                                                    : Constant::Signed,
                    bits};
  double real;
  if (text.find_first_of(".eE") != StringRef::npos &&
      !text.contains_insensitive('x') && !text.getAsDouble(real))
    return fromDouble(real);
  return std::nullopt;
}

ParseResult Parser::parseLiteral(Constant &value) {
  if (consumeIf("WARP_SZ")) {
    value = {Constant::Signed, warpwave::warpSize};
    return success();
  }
  if (token.kind != Token::Number)
    return expected("a constant");
  std::optional<Constant> literal = getLiteralValue(token.text);
  if (!literal)
    return error(token) << "'" << token.text << "' is not a valid number";
  value = *literal;
  consume();
  return success();
}

ParseResult Parser::parseUnary(Constant &value, unsigned depth) {
  if (checkNesting(depth))
    return failure();
  Token op = token;
  if (consumeIf("(")) {
    if (!is(".s64") && !is(".u64"))
      return failure(parseExpression(value, depth + 1) || expect(")"));
    op = consume();
    if (expect(")"))
      return failure();
  } else if (!consumeIf("+") && !consumeIf("-") && !consumeIf("!") &&
             !consumeIf("~")) {
    return parseLiteral(value);
  }

  if (parseUnary(value, depth + 1))
    return failure();
  if (op.text == "+")
    return success();
  if (op.text == "-" && value.isFloat())
    value.bits ^= uint64_t(1) << (value.kind == Constant::Single ? 31 : 63);
  else if (value.isFloat())
    return error(op) << "'" << op.text << "' needs an integer";
  else if (op.text == "-")
    value.bits = -value.bits;
  else if (op.text == "!")
    value = fromBool(!value.bits);
  else if (op.text == "~")
    value = {Constant::Unsigned, ~value.bits};
  else
    value.kind = op.text == ".s64" ? Constant::Signed : Constant::Unsigned;
  return success();
}

static unsigned getPrecedence(StringRef op) {
  return llvm::StringSwitch<unsigned>(op)
      .Cases({"*", "/", "%"}, 10)
      .Cases({"+", "-"}, 9)
      .Cases({"<<", ">>"}, 8)
      .Cases({"<", ">", "<=", ">="}, 7)
      .Cases({"==", "!="}, 6)
      .Case("&", 5)
      .Case("^", 4)
      .Case("|", 3)
      .Case("&&", 2)
      .Case("||", 1)
      .Default(0);
}

template <typename T>
static std::optional<Constant> compare(StringRef op, T a, T b) {
  return llvm::StringSwitch<std::optional<Constant>>(op)
      .Case("<", fromBool(a < b))
      .Case(">", fromBool(a > b))
      .Case("<=", fromBool(a <= b))
      .Case(">=", fromBool(a >= b))
      .Case("==", fromBool(a == b))
      .Case("!=", fromBool(a != b))
      .Default(std::nullopt);
}

static std::optional<Constant> applyToFloats(StringRef op, double a, double b) {
  return llvm::StringSwitch<std::optional<Constant>>(op)
      .Case("+", fromDouble(a + b))
      .Case("-", fromDouble(a - b))
      .Case("*", fromDouble(a * b))
      .Case("/", fromDouble(a / b))
      .Default(compare(op, a, b));
}

static std::optional<Constant> applyToIntegers(StringRef op, Constant left,
                                               Constant right) {
  APInt a(64, left.bits), b(64, right.bits);
  Constant::Kind kind = std::max(left.kind, right.kind);
  bool isSigned = kind == Constant::Signed;
  auto make = [](Constant::Kind kind, const APInt &value) {
    return Constant{kind, value.getZExtValue()};
  };
  if ((op == "/" || op == "%") && b.isZero())
    return std::nullopt;
  if (op == "/")
    return make(kind, isSigned ? a.sdiv(b) : a.udiv(b));
  if (op == "%")
    return make(Constant::Unsigned, a.urem(b));
  return llvm::StringSwitch<std::optional<Constant>>(op)
      .Case("+", make(kind, a + b))
      .Case("-", make(kind, a - b))
      .Case("*", make(kind, a * b))
      .Case("&", make(kind, a & b))
      .Case("|", make(kind, a | b))
      .Case("^", make(kind, a ^ b))
      .Case("<<", make(left.kind, a.shl(b)))
      .Case(">>", make(left.kind,
                       left.kind == Constant::Signed ? a.ashr(b) : a.lshr(b)))
      .Case("&&", fromBool(left.bits && right.bits))
      .Case("||", fromBool(left.bits || right.bits))
      .Default(isSigned ? compare<int64_t>(op, left.bits, right.bits)
                        : compare(op, left.bits, right.bits));
}

ParseResult Parser::parseBinary(Constant &value, unsigned precedence,
                                unsigned depth) {
  if (parseUnary(value, depth))
    return failure();
  while (token.kind == Token::Punctuation &&
         getPrecedence(token.text) > precedence) {
    Token op = consume();
    Constant right;
    if (parseBinary(right, getPrecedence(op.text), depth + 1))
      return failure();
    bool isFloat = value.isFloat() || right.isFloat();
    std::optional<Constant> result =
        isFloat ? applyToFloats(op.text, value.toDouble(), right.toDouble())
                : applyToIntegers(op.text, value, right);
    if (!result && isFloat)
      return error(op) << "'" << op.text << "' needs integers";
    if (!result)
      return error(op) << "division by zero";
    value = *result;
  }
  return success();
}

ParseResult Parser::parseExpression(Constant &value, unsigned depth) {
  if (parseBinary(value, 0, depth))
    return failure();
  if (!consumeIf("?"))
    return success();
  Constant ifTrue, ifFalse;
  if (parseExpression(ifTrue, depth + 1) || expect(":") ||
      parseExpression(ifFalse, depth + 1))
    return failure();
  value = value.toDouble() != 0 ? ifTrue : ifFalse;
  return success();
}

ParseResult Parser::parseCount(uint64_t &count, uint64_t limit) {
  Token start = token;
  Constant value;
  if (parseUnary(value, 0))
    return failure();
  if (value.isFloat() || value.bits > limit)
    return error(start) << "expected an integer from 0 to " << limit;
  count = value.bits;
  return success();
}
