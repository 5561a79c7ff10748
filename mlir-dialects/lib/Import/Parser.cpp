//===- Parser.cpp - Tokens, names and the entry points --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::ptx;

Parser::Parser(ModuleState &state, StringRef source, StringRef fileName)
    : state(state), context(state.module.getContext()), source(source),
      fileName(StringAttr::get(context, fileName)), lexer(source),
      token(lexer.lex()) {}

Token Parser::consume() { return previous = std::exchange(token, lexer.lex()); }

bool Parser::consumeIf(StringRef text) {
  if (!is(text))
    return false;
  consume();
  return true;
}

ParseResult Parser::expect(StringRef text) {
  return consumeIf(text) ? success() : expected("'" + text + "'");
}

ParseResult Parser::expectIdentifier(Token &name) {
  if (token.kind != Token::Identifier)
    return expected("a name");
  name = consume();
  return success();
}

ParseResult Parser::expected(const Twine &what) {
  if (token.kind == Token::Invalid && is("/*"))
    return error(token) << "the comment never ends";
  if (token.kind == Token::Invalid && is("\""))
    return error(token) << "the string never ends";
  if (token.kind == Token::Invalid)
    return error(token) << "stray byte 0x" << llvm::toHex(token.text);
  if (token.kind == Token::End)
    return error(previous) << "expected " << what
                           << " before the end of the PTX";
  return error(token) << "expected " << what << ", found '" << token.text
                      << "'";
}

ParseResult Parser::parseList(StringRef close,
                              function_ref<ParseResult()> element) {
  do {
    if (element())
      return failure();
  } while (consumeIf(","));
  return expect(close);
}

ParseResult Parser::checkNesting(unsigned depth) {
  if (depth <= limits::nesting)
    return success();
  return error(token) << "nesting is deeper than the limit of "
                      << limits::nesting;
}

Location Parser::getLoc(const Token &at) const {
  return FileLineColLoc::get(fileName, at.line, at.column);
}

InFlightDiagnostic Parser::error(const Token &at) {
  return emitError(getLoc(at));
}

//===----------------------------------------------------------------------===//
// Names
//===----------------------------------------------------------------------===//

/// The key of `%r<N>`, which no identifier can equal.
static std::string getRangeKey(StringRef stem) { return (stem + "<").str(); }

Symbol Parser::createRegisters(StringRef name, const Declaration &declaration,
                               bool isShared) {
  Symbol symbol{Symbol::Registers, {}, declaration};
  for (unsigned lane : llvm::seq(declaration.lanes)) {
    Register &reg = (isShared ? state.sharedRegisters : registers)
                        .emplace_back(Register{declaration.type});
    symbol.registers.push_back(&reg);
    if (!isShared)
      continue;
    // The declarations that inlined copies of a statement make are one global.
    std::string globalName =
        llvm::formatv("{0}{1}.{2}.{3}", sharedRegisterPrefix, name, lane,
                      stringifyScalarType(reg.type));
    reg.global = state.table.lookup<LLVM::GlobalOp>(globalName);
    if (reg.global)
      continue;
    OpBuilder builder(context);
    reg.global = LLVM::GlobalOp::create(
        builder, getLoc(token), getValueType(context, reg.type),
        /*isConstant=*/false, LLVM::Linkage::External, globalName, Attribute());
    state.table.insert(reg.global);
  }
  return symbol;
}

Register *Parser::getCarry() {
  if (!carry)
    carry = createRegisters("CC.CF", {.type = ScalarType::Pred}, isInline())
                .registers.front();
  return carry;
}

/// Registers of a range come into being when they are first named.
Symbol *Parser::lookupInRange(StringRef name,
                              llvm::StringMap<Symbol> &symbols) {
  for (StringRef stem = name; !stem.empty() && llvm::isDigit(stem.back());) {
    stem = stem.drop_back();
    uint64_t index;
    if (name.size() - stem.size() > 10 ||
        name.drop_front(stem.size()).getAsInteger(10, index))
      break;
    auto range = symbols.find(getRangeKey(stem));
    if (range == symbols.end() || index >= *range->second.declaration.range)
      continue;
    Symbol symbol = createRegisters(name, range->second.declaration,
                                    isInline() && &symbols == &state.globals);
    return &symbols.try_emplace(name, std::move(symbol)).first->second;
  }
  return nullptr;
}

/// Finds a variable or function of the program around an asm statement.
Symbol *Parser::lookupExternal(StringRef name) {
  std::optional<unsigned> addressSpace = state.lookupExternal(name);
  if (!addressSpace)
    return nullptr;
  OpBuilder builder(context);
  Symbol symbol{Symbol::Address};
  for (StateSpace space :
       {StateSpace::Global, StateSpace::Shared, StateSpace::Const})
    if (getAddressSpace(space) == addressSpace)
      symbol.declaration.space = space;
  symbol.global =
      LLVM::GlobalOp::create(builder, getLoc(token), builder.getI8Type(),
                             /*isConstant=*/false, LLVM::Linkage::External,
                             name, Attribute(), /*alignment=*/0, *addressSpace);
  state.table.insert(symbol.global);
  return &state.globals.try_emplace(name, std::move(symbol)).first->second;
}

Symbol *Parser::lookup(StringRef name) {
  auto findIn = [&](llvm::StringMap<Symbol> &symbols) {
    auto found = symbols.find(name);
    return found != symbols.end() ? &found->second
                                  : lookupInRange(name, symbols);
  };
  for (Scope &scope : llvm::reverse(scopes))
    if (Symbol *symbol = findIn(scope.symbols))
      return symbol;
  Symbol *symbol = findIn(state.globals);
  if (!symbol && isInline())
    symbol = lookupExternal(name);
  dependsOnContext |= symbol != nullptr;
  return symbol;
}

Symbol *Parser::resolve(const Token &name) {
  Symbol *symbol = lookup(name.text);
  if (!symbol)
    error(name) << "'" << name.text << "' is not declared";
  return symbol;
}

Symbol *Parser::declare(const Token &name, Symbol symbol) {
  std::string key = symbol.kind == Symbol::RegisterRange
                        ? getRangeKey(name.text)
                        : name.text.str();
  bool isShared = !scopes.empty() && scopes.back().isShared && !symbol.slot &&
                  symbol.kind != Symbol::BranchTargets;
  if (isShared) {
    dependsOnContext = true;
    return &(state.globals[key] = std::move(symbol));
  }
  auto &symbols = scopes.empty() ? state.globals : scopes.back().symbols;
  auto [entry, isNew] = symbols.try_emplace(key, std::move(symbol));
  if (isNew)
    return &entry->second;
  error(name) << "'" << name.text << "' is already declared";
  return nullptr;
}

//===----------------------------------------------------------------------===//
// Entry points
//===----------------------------------------------------------------------===//

static LogicalResult checkSize(StringRef source, StringRef fileName,
                               MLIRContext *context) {
  if (source.size() <= limits::sourceBytes)
    return success();
  return emitError(FileLineColLoc::get(context, fileName, 1, 1))
         << "the PTX is larger than the limit of "
         << (limits::sourceBytes >> 20) << " MiB";
}

OwningOpRef<ModuleOp> ptx::importModule(StringRef source, StringRef fileName,
                                        MLIRContext *context) {
  context->loadDialect<PTXDialect>();
  OwningOpRef<ModuleOp> module =
      ModuleOp::create(FileLineColLoc::get(context, fileName, 1, 1));
  ModuleState state{*module};
  if (failed(checkSize(source, fileName, context)) ||
      Parser(state, source, fileName).parseModule())
    return nullptr;
  return module;
}

InlineImporter::InlineImporter(ModuleOp module, unsigned sm,
                               SymbolLookup lookup)
    : state(new ModuleState{module}) {
  module.getContext()->loadDialect<PTXDialect>();
  state->sm = sm;
  state->lookupExternal = std::move(lookup);
}

InlineImporter::~InlineImporter() = default;

InlineImporter::Result InlineImporter::import(StringRef name, StringRef text,
                                              ArrayRef<AsmOperand> operands) {
  if (failed(checkSize(text, name, state->module.getContext())))
    return {};
  return Parser(*state, text, name).parseInlineAsm(operands);
}

InlineImporter::Result Parser::parseInlineAsm(ArrayRef<AsmOperand> operands) {
  SmallVector<Type> inputs, outputs;
  for (const AsmOperand &operand : operands) {
    Type type = operand.isPointer ? getPointerType(context, std::nullopt)
                                  : getValueType(context, operand.type);
    if (operand.isRead)
      inputs.push_back(type);
    if (operand.isWritten)
      outputs.push_back(type);
  }
  auto resultType = LLVM::LLVMStructType::getLiteral(context, outputs);
  OpBuilder builder(context);
  OwningOpRef<LLVM::LLVMFuncOp> function =
      LLVM::LLVMFuncOp::create(builder, getLoc(token), fileName,
                               LLVM::LLVMFunctionType::get(resultType, inputs));
  body.emplace(*function);

  scopes.emplace_back().isShared = true;
  SmallVector<Register *> written;
  unsigned argument = 0;
  for (auto [index, operand] : llvm::enumerate(operands)) {
    Symbol symbol = createRegisters("", {.type = operand.type}, false);
    if (operand.isRead)
      body->write(symbol.registers.front(), function->getArgument(argument++));
    if (operand.isWritten)
      written.push_back(symbol.registers.front());
    scopes.back().symbols["%" + llvm::utostr(index)] = std::move(symbol);
  }

  findUnclosedBraces();
  if (parseStatements())
    return {nullptr, true};
  Value result = LLVM::PoisonOp::create(*body, resultType);
  for (auto [index, reg, type] : llvm::enumerate(written, outputs))
    result = LLVM::InsertValueOp::create(
        *body, result, body->convert(body->read(reg), type), index);
  LLVM::ReturnOp::create(*body, result);
  body->finish();
  state.table.insert(*function);
  return {function.release(), dependsOnContext};
}

bool ptx::isBlank(StringRef text) {
  return Lexer(text).lex().kind == Token::End;
}
