//===- ParseStatement.cpp - Scopes, labels, branches and calls ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Parser.h"

using namespace mlir;
using namespace mlir::ptx;

/// An asm statement may open a scope that a later one closes.
void Parser::findUnclosedBraces() {
  if (source.count('{') == source.count('}'))
    return;
  SmallVector<const char *> open;
  Lexer scanner(source);
  for (Token next = scanner.lex();
       next.kind != Token::End && next.kind != Token::Invalid;
       next = scanner.lex()) {
    if (next.text == "{")
      open.push_back(next.text.data());
    else if (next.text == "}" && !open.empty())
      open.pop_back();
  }
  unclosedBraces.insert_range(open);
}

/// Labels may be used before they are defined, so branches wait until here.
ParseResult Parser::closeScope() {
  Scope scope = std::move(scopes.back());
  scopes.pop_back();
  for (auto [label, edge] : scope.branches) {
    if (BodyBuilder::Section *target = scope.labels.lookup(label.text))
      body->connect(edge, target);
    else if (!scopes.empty())
      scopes.back().branches.push_back({label, edge});
    else
      return error(label) << "label '" << label.text
                          << "' is not defined in this "
                          << (isInline() ? "asm statement" : "function");
  }
  return success();
}

/// Parses to the end of an asm statement, or through a function's last brace.
/// Closes all scopes.
ParseResult Parser::parseStatements() {
  while (!scopes.empty()) {
    if (token.kind == Token::End) {
      if (!isInline())
        return expected("'}'");
      if (closeScope())
        return failure();
    } else if (is("{")) {
      if (checkNesting(scopes.size()))
        return failure();
      scopes.emplace_back().isShared =
          unclosedBraces.contains(consume().text.data());
    } else if (consumeIf("}")) {
      bool closesEarlierStatement = isInline() && scopes.size() == 1;
      if (!closesEarlierStatement && closeScope())
        return failure();
    } else if (!consumeIf(";") && parseStatement()) {
      return failure();
    }
  }
  return success();
}

ParseResult Parser::parseStatement() {
  body->setLoc(getLoc(token));
  if (token.kind == Token::DotWord)
    return parseDirective();

  Value guard;
  if (consumeIf("@") && parseGuard(guard))
    return failure();
  if (token.kind != Token::Identifier)
    return expected("an instruction");
  Token name = consume();
  if (!guard && consumeIf(":"))
    return parseLabel(name);
  if (name.text == "bra")
    return parseBranch(guard);
  if (name.text == "brx")
    return parseIndexedBranch(guard);
  if (name.text == "call")
    return parseCall(guard);
  if (name.text == "ret")
    return parseReturn(name, guard);
  return parseInstruction(name, guard);
}

ParseResult Parser::parseDirective() {
  if (is(".loc") || is(".file") || is(".pragma"))
    return skipDebugDirective();
  Linkage linkage = consumeIf(".extern") ? Linkage::Extern : Linkage::Internal;
  if (isAtDeclaration())
    return parseDeclarations(linkage);
  return error(token) << "'" << token.text << "' is not allowed in a function";
}

ParseResult Parser::parseLabel(const Token &name) {
  if (consumeIf(".branchtargets")) {
    Symbol table{Symbol::BranchTargets};
    return failure(
        parseList(
            ";",
            [&] { return expectIdentifier(table.labels.emplace_back()); }) ||
        !declare(name, std::move(table)));
  }
  // A call takes its signature from its own arguments.
  if (consumeIf(".callprototype") || consumeIf(".calltargets")) {
    while (!is(";") && token.kind != Token::End && token.kind != Token::Invalid)
      consume();
    return expect(";");
  }
  if (!scopes.back().labels.try_emplace(name.text, body->addLabel()).second)
    return error(name) << "label '" << name.text << "' is already defined";
  return success();
}

ParseResult Parser::parseGuard(Value &guard) {
  Operand predicate;
  predicate.isInverted = consumeIf("!");
  if (expectIdentifier(predicate.token) ||
      !getRegister(predicate, {ScalarType::Pred}, /*isRelaxed=*/false))
    return failure();
  guard = readScalar(predicate, {ScalarType::Pred}, /*isRelaxed=*/false);
  return success();
}

Block *Parser::addBranch(const Token &label) {
  BodyBuilder::Edge *edge = body->addEdge();
  scopes.back().branches.push_back({label, edge});
  return edge->block;
}

ParseResult Parser::parseBranch(Value guard) {
  consumeIf(".uni");
  Token label;
  if (expectIdentifier(label) || expect(";"))
    return failure();
  Block *next = body->addBlock(), *taken = addBranch(label);
  if (guard)
    LLVM::CondBrOp::create(*body, guard, taken, next);
  else
    LLVM::BrOp::create(*body, taken);
  body->setInsertionPointToEnd(next);
  return success();
}

ParseResult Parser::parseIndexedBranch(Value guard) {
  Operand index;
  Token name;
  if (expect(".idx"))
    return failure();
  consumeIf(".uni");
  if (parseScalarOperand(index) || expect(",") || expectIdentifier(name) ||
      expect(";"))
    return failure();
  Value selector = readScalar(index, {ScalarType::U32}, /*isRelaxed=*/false);
  Symbol *table = selector ? resolve(name) : nullptr;
  if (!table)
    return failure();
  if (table->kind != Symbol::BranchTargets)
    return error(name) << "'" << name.text << "' is not a .branchtargets list";

  if (guard)
    selector = LLVM::SelectOp::create(
        *body, guard, selector, body->getConstant(selector.getType(), -1));
  Block *next = body->addBlock();
  SmallVector<Block *> targets;
  for (const Token &label : table->labels)
    targets.push_back(addBranch(label));
  LLVM::SwitchOp::create(*body, selector, next, ValueRange(),
                         llvm::to_vector(llvm::seq<int32_t>(targets.size())),
                         targets, SmallVector<ValueRange>(targets.size()));
  body->setInsertionPointToEnd(next);
  return success();
}

ParseResult Parser::parseReturn(const Token &at, Value guard) {
  consumeIf(".uni");
  if (expect(";"))
    return failure();
  if (isInline())
    return error(at) << "'ret' cannot leave an asm statement; return in C++, "
                        "or use 'exit'";
  Block *next = body->addBlock();
  if (guard) {
    Block *taken = body->addBlock();
    LLVM::CondBrOp::create(*body, guard, taken, next);
    body->setInsertionPointToEnd(taken);
  }
  emitReturn();
  body->setInsertionPointToEnd(next);
  return success();
}

ParseResult Parser::parseCall(Value guard) {
  consumeIf(".uni");
  std::vector<Operand> results, arguments;
  auto parseGroup = [&](std::vector<Operand> &group) -> ParseResult {
    if (consumeIf(")"))
      return success();
    return parseList(")",
                     [&] { return parseScalarOperand(group.emplace_back()); });
  };
  Operand callee;
  Token prototype;
  if ((consumeIf("(") && (parseGroup(results) || expect(","))) ||
      expectIdentifier(callee.token))
    return failure();
  bool hasMore = consumeIf(",");
  if (hasMore && consumeIf("(")) {
    if (parseGroup(arguments))
      return failure();
    hasMore = consumeIf(",");
  }
  if ((hasMore && expectIdentifier(prototype)) || expect(";"))
    return failure();
  return emitCall(callee, arguments, results, guard);
}

ParseResult Parser::emitCall(const Operand &callee, ArrayRef<Operand> arguments,
                             ArrayRef<Operand> results, Value guard) {
  auto getParameter = [&](const Operand &operand) -> Symbol * {
    Symbol *symbol = resolve(operand.token);
    if (!symbol || symbol->kind == Symbol::Registers ||
        symbol->declaration.space == StateSpace::Param)
      return symbol;
    error(operand.token) << "expected a register or a .param variable";
    return nullptr;
  };
  Value address = readScalar(callee, {}, /*isRelaxed=*/false);
  if (!address)
    return failure();
  Symbol *symbol = lookup(callee.token.text);
  auto function =
      dyn_cast_if_present<LLVM::LLVMFuncOp>(symbol ? symbol->global : nullptr);
  if (function && function.getCConv() == LLVM::CConv::AMDGPU_KERNEL)
    return error(callee.token) << "a kernel cannot be called";

  SmallVector<Value> operands = {address};
  for (auto [index, argument] : llvm::enumerate(arguments)) {
    if (argument.kind != Operand::Immediate) {
      Symbol *parameter = getParameter(argument);
      if (!parameter)
        return failure();
      operands.push_back(loadParameter(*parameter));
      continue;
    }
    Type type = argument.constant.kind == Constant::Double ? body->getI64Type()
                                                           : body->getI32Type();
    if (function && index < function.getNumArguments() &&
        function.getArgumentTypes()[index].isInteger())
      type = function.getArgumentTypes()[index];
    operands.push_back(body->getConstant(type, argument.constant.bits));
  }
  SmallVector<Symbol *> destinations;
  for (const Operand &result : results)
    if (!destinations.emplace_back(getParameter(result)))
      return failure();

  auto type = LLVM::LLVMFunctionType::get(
      getResultType(llvm::map_to_vector(
          destinations, [](Symbol *s) { return s->declaration; })),
      llvm::to_vector(ValueRange(operands).drop_front().getTypes()));
  if (function && function.getFunctionType() != type)
    return error(callee.token)
           << "the arguments do not match the declaration of '"
           << callee.token.text << "'";
  SmallVector<Value> returned = body->guarded(guard, [&] {
    auto call = LLVM::CallOp::create(*body, type, operands);
    call.setConvergent(true);
    return SmallVector<Value>(call.getResults());
  });
  for (auto [index, destination] : llvm::enumerate(destinations)) {
    Value value = returned.front();
    if (destinations.size() > 1)
      value = LLVM::ExtractValueOp::create(*body, value, index);
    storeParameter(*destination, value, guard);
  }
  return success();
}
