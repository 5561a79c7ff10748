//===- ParseDeclaration.cpp - Registers and variables ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::ptx;

/// A variable's initial contents: numbers, and addresses that replace some.
struct Parser::Initializer {
  struct Address {
    uint64_t index;
    Operation *global;
    uint64_t offset;
  };
  std::vector<uint64_t> values;
  SmallVector<Address> addresses;
};

unsigned Declaration::getAlignment() const {
  return std::max({alignment, lanes * getBitWidth(type) / 8, 1u});
}

bool Parser::isAtDeclaration() const {
  return token.kind == Token::DotWord &&
         (is(".reg") || symbolizeStateSpace(token.getWord()));
}

/// Parses all that precedes the name, such as `.shared .align 16 .v2 .u32`.
ParseResult Parser::parseQualifiers(Declaration &declaration) {
  if (!isAtDeclaration())
    return expected("a state space");
  declaration.space = symbolizeStateSpace(consume().getWord());
  std::optional<ScalarType> type;
  bool describesPointee = false;
  while (token.kind == Token::DotWord) {
    Token word = consume();
    uint64_t alignment;
    if (word.text == ".align") {
      if (parseCount(alignment, 1 << 30))
        return failure();
      if (!llvm::isPowerOf2_64(alignment))
        return error(word) << "an alignment must be a power of two";
      if (!describesPointee)
        declaration.alignment = alignment;
    } else if (word.text == ".v2" || word.text == ".v4") {
      declaration.lanes = word.text.back() - '0';
    } else if (word.text == ".ptr") {
      describesPointee = true;
    } else if (!type && (type = symbolizeScalarType(word.getWord()))) {
      if (*type != ScalarType::Pred && getBitWidth(*type) < 8)
        return error(word) << "'" << word.text << "' is too narrow to declare";
      if (*type == ScalarType::Pred &&
          (declaration.space || declaration.lanes > 1))
        return error(word) << "a predicate must be a scalar register";
    } else if (!describesPointee || !symbolizeStateSpace(word.getWord())) {
      return error(word) << "'" << word.text
                         << "' is not supported in a declaration";
    }
  }
  if (!type)
    return expected("a type");
  declaration.type = *type;
  return success();
}

ParseResult Parser::parseDeclarator(Declaration &declaration) {
  if (expectIdentifier(declaration.name))
    return failure();
  if (!declaration.space) {
    if (!consumeIf("<"))
      return success();
    return failure(parseCount(declaration.range.emplace(), INT32_MAX) ||
                   expect(">"));
  }

  uint64_t limit =
      declaration.space == StateSpace::Param    ? limits::parameterBytes
      : declaration.space == StateSpace::Global ? limits::variableBytes
                                                : INT32_MAX;
  uint64_t size = declaration.getSize();
  while (consumeIf("[")) {
    Constant extent;
    bool isOpen = is("]") && declaration.extents.empty();
    if (checkNesting(declaration.extents.size()) ||
        (!isOpen && parseExpression(extent)) || expect("]"))
      return failure();
    if (extent.isFloat() || (!extent.bits && !declaration.extents.empty()))
      return error(declaration.name)
             << "an array's size must be a positive integer";
    size = llvm::SaturatingMultiply(size, std::max<uint64_t>(extent.bits, 1));
    if (size > limit)
      return error(declaration.name)
             << "'" << declaration.name.text << "' is larger than the limit of "
             << limit << " bytes";
    declaration.extents.push_back(extent.bits);
    declaration.count *= extent.bits;
  }
  return success();
}

Symbol *Parser::declareLocal(const Declaration &declaration) {
  const Token &name = declaration.name;
  if (declaration.range)
    return declare(name, {Symbol::RegisterRange, {}, declaration});
  if (!declaration.space)
    return declare(
        name, createRegisters(name.text, declaration, scopes.back().isShared));
  return declare(name, {Symbol::Address,
                        {},
                        declaration,
                        body->allocate(declaration.getSize(),
                                       declaration.getAlignment())});
}

ParseResult Parser::parseDeclarations(Linkage linkage) {
  Token start = token;
  Declaration common;
  if (parseQualifiers(common))
    return failure();
  bool isLocal = getAddressSpace(common.space.value_or(StateSpace::Local)) ==
                 getAddressSpace(StateSpace::Local);
  if (isLocal && !body)
    return error(start) << "'" << start.text
                        << "' is only allowed in a function";
  return parseList(";", [&]() -> ParseResult {
    Declaration declaration = common;
    if (parseDeclarator(declaration))
      return failure();
    return isLocal ? success(declareLocal(declaration))
                   : parseGlobal(declaration, linkage);
  });
}

//===----------------------------------------------------------------------===//
// Variables in memory
//===----------------------------------------------------------------------===//

ParseResult Parser::parseInitialValue(ScalarType type, Initializer &initializer,
                                      uint64_t index) {
  bool isGeneric = consumeIf("generic");
  Operand value;
  if ((isGeneric && expect("(")) || parseScalarOperand(value) ||
      (isGeneric &&
       (expect(")") || (is("+") && parseExpression(value.constant)))))
    return failure();
  if (index >= limits::initializerBytes * 8 / getBitWidth(type))
    return error(value.token) << "the initializer is larger than the limit of "
                              << (limits::initializerBytes >> 20) << " MiB";
  initializer.values.resize(index + 1);

  if (value.kind == Operand::Immediate) {
    std::optional<uint64_t> bits = value.constant.encode(type);
    if (!bits)
      return error(value.token) << "a floating-point constant is not a ."
                                << stringifyScalarType(type) << " value";
    initializer.values[index] = *bits;
    return success();
  }
  Symbol *symbol = resolve(value.token);
  if (!symbol)
    return failure();
  if (!symbol->global || symbol->declaration.space == StateSpace::Shared ||
      getBitWidth(type) != 64)
    return error(value.token)
           << "only a 64-bit value can hold an address, and "
              "only that of a function or a .global or .const variable";
  initializer.addresses.push_back({index, symbol->global, value.constant.bits});
  return success();
}

/// Parses the part of an initializer that starts at scalar number `start`.
ParseResult Parser::parseInitializer(Declaration &declaration,
                                     Initializer &initializer, uint64_t start,
                                     unsigned depth) {
  auto shape = declaration.extents;
  if (declaration.lanes > 1)
    shape.push_back(declaration.lanes);
  if (depth == shape.size())
    return parseInitialValue(declaration.type, initializer, start);

  uint64_t stride = llvm::product_of(ArrayRef(shape).drop_front(depth + 1));
  uint64_t count = 0;
  auto parseElement = [&]() -> ParseResult {
    if (count == shape[depth] && count != 0)
      return error(token) << "too many initializers for '"
                          << declaration.name.text << "'";
    return parseInitializer(declaration, initializer, start + stride * count++,
                            depth + 1);
  };
  if (expect("{") || parseList("}", parseElement))
    return failure();
  if (shape[depth] == 0)
    declaration.count = count * stride / declaration.lanes;
  return success();
}

static Attribute getContents(IntegerType element, ArrayRef<uint64_t> values) {
  std::string bytes(values.size() * element.getWidth() / 8, '\0');
  for (auto [index, value] : llvm::enumerate(values))
    for (unsigned byte : llvm::seq(std::min(element.getWidth(), 64u) / 8))
      bytes[index * element.getWidth() / 8 + byte] = value >> 8 * byte;
  return DenseElementsAttr::getFromRawBuffer(
      RankedTensorType::get(values.size(), element),
      {bytes.data(), bytes.size()});
}

static Value getAddress(ImplicitLocOpBuilder &builder, Operation *global,
                        uint64_t offset) {
  auto function = dyn_cast<LLVM::LLVMFuncOp>(global);
  Value address =
      function
          ? LLVM::AddressOfOp::create(builder, function)
          : LLVM::AddressOfOp::create(builder, cast<LLVM::GlobalOp>(global));
  address = LLVM::GEPOp::create(
      builder, address.getType(), builder.getI8Type(), address,
      Value(LLVM::ConstantOp::create(builder, builder.getI64Type(), offset)));
  return LLVM::PtrToIntOp::create(builder, builder.getI64Type(), address);
}

ParseResult Parser::parseGlobal(Declaration &declaration, Linkage linkage) {
  const Token &name = declaration.name;
  bool isShared = declaration.space == StateSpace::Shared;
  Initializer initializer;
  if (consumeIf("=")) {
    if (isShared || linkage == Linkage::Extern)
      return error(name) << "'" << name.text << "' cannot have an initializer";
    if (parseInitializer(declaration, initializer, 0, 0))
      return failure();
    if (declaration.getSize() > limits::initializerBytes)
      return error(name) << "the initializer is larger than the limit of "
                         << (limits::initializerBytes >> 20) << " MiB";
  }

  // The host may ask for any variable of the module by name, but compilers give
  // the same names to the string literals of all modules.
  bool isPrivate = body || isShared || name.text.contains('$') ||
                   name.text.starts_with("__unnamed");
  ImplicitLocOpBuilder builder(getLoc(name), context);
  IntegerType element = builder.getIntegerType(getBitWidth(declaration.type));
  uint64_t length = declaration.count * declaration.lanes;
  auto type = LLVM::LLVMArrayType::get(element, length);
  std::string symbolName = name.text.str();
  if (body && linkage != Linkage::Extern)
    symbolName = llvm::formatv("{0}.{1}", symbolName, state.localVariables++);
  auto global = LLVM::GlobalOp::create(
      builder, type, /*isConstant=*/false,
      linkage == Linkage::Weak                    ? LLVM::Linkage::WeakODR
      : linkage == Linkage::Internal && isPrivate ? LLVM::Linkage::Internal
                                                  : LLVM::Linkage::External,
      symbolName, Attribute(), declaration.getAlignment(),
      getAddressSpace(declaration.space));
  dependsOnContext = true;
  FailureOr<Operation *> added =
      addGlobal(name, {Symbol::Address, {}, declaration, {}, global});
  if (failed(added))
    return failure();
  global = cast<LLVM::GlobalOp>(*added);
  if (linkage == Linkage::Extern)
    return success();
  if (!isShared && global.getLinkage() != LLVM::Linkage::Internal) {
    global.setVisibility_(LLVM::Visibility::Protected);
    global.setExternallyInitialized(true);
  }

  builder.createBlock(&global.getInitializerRegion());
  Value contents;
  if (isShared) {
    contents = LLVM::PoisonOp::create(builder, type);
  } else if (initializer.values.empty()) {
    contents = LLVM::ZeroOp::create(builder, type);
  } else {
    initializer.values.resize(length);
    contents = LLVM::ConstantOp::create(
        builder, type, getContents(element, initializer.values));
  }
  for (auto [index, target, offset] : initializer.addresses)
    contents = LLVM::InsertValueOp::create(
        builder, contents, getAddress(builder, target, offset), index);
  LLVM::ReturnOp::create(builder, contents);
  return success();
}
