//===- ParseModule.cpp - Modules, kernels and functions -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace mlir::ptx;

struct Parser::Signature {
  Token name;
  bool isKernel = false;
  SmallVector<Declaration> results, parameters;
  uint64_t maxThreads = 1024;
};

ParseResult Parser::parseModule() {
  if (parseHeader())
    return failure();
  while (token.kind != Token::End)
    if (parseTopLevel())
      return failure();
  return success();
}

ParseResult Parser::parseHeader() {
  Constant version;
  Token target, option;
  if (expect(".version") || parseLiteral(version) || expect(".target") ||
      expectIdentifier(target))
    return failure();
  state.hasLegacyMad = version.isFloat() && version.toDouble() < 3.2;
  StringRef name = target.text.rtrim("af");
  if (!(name.consume_front("sm_") || name.consume_front("compute_")) ||
      name.getAsInteger(10, state.sm))
    return error(target) << "unknown target '" << target.text << "'";
  while (consumeIf(","))
    if (expectIdentifier(option))
      return failure();
  if (consumeIf(".address_size") && !consumeIf("64"))
    return error(token) << "only 64-bit addresses are supported";
  return success();
}

ParseResult Parser::parseTopLevel() {
  if (consumeIf(";"))
    return success();
  if (is(".file") || is(".loc") || is(".pragma") || is(".section"))
    return skipDebugDirective();
  if (consumeIf(".alias"))
    return parseAlias();

  Linkage linkage = consumeIf(".visible")  ? Linkage::Visible
                    : consumeIf(".extern") ? Linkage::Extern
                    : consumeIf(".weak") || consumeIf(".common")
                        ? Linkage::Weak
                        : Linkage::Internal;
  if (is(".entry") || is(".func"))
    return parseFunction(linkage);
  if (isAtDeclaration())
    return parseDeclarations(linkage);
  return expected("a function or a variable");
}

/// Skips what cannot change a program's results.
ParseResult Parser::skipDebugDirective() {
  Token directive = consume();
  StringRef close = directive.text == ".section"  ? "}"
                    : directive.text == ".pragma" ? ";"
                                                  : "";
  auto isInside = [&] {
    return close.empty() ? token.line == directive.line && !is(";")
                         : !is(close);
  };
  while (token.kind != Token::End && token.kind != Token::Invalid && isInside())
    consume();
  return close.empty() ? success() : expect(close);
}

ParseResult Parser::parseAlias() {
  Token alias, target;
  if (expectIdentifier(alias) || expect(",") || expectIdentifier(target) ||
      expect(";"))
    return failure();
  Symbol *declared = resolve(alias),
         *defined = declared ? resolve(target) : nullptr;
  if (!defined)
    return failure();
  auto from = dyn_cast<LLVM::LLVMFuncOp>(declared->global);
  auto to = dyn_cast<LLVM::LLVMFuncOp>(defined->global);
  if (!from || !to || !from.isExternal() || to.isExternal() ||
      to.getCConv() != from.getCConv() ||
      from.getFunctionType() != to.getFunctionType())
    return error(alias) << "an alias must be a declaration with the signature "
                           "of a defined function";
  IRMapping mapping;
  to.getBody().cloneInto(&from.getBody(), mapping);
  return success();
}

/// Takes ownership of `symbol`'s global, and returns the op that stands for it:
/// a variable's definition takes over its .extern declaration.
FailureOr<Operation *> Parser::addGlobal(const Token &name, Symbol symbol) {
  OwningOpRef<Operation *> global(symbol.global);
  auto variable = dyn_cast<LLVM::GlobalOp>(*global);
  Operation *earlier = state.table.lookup(SymbolTable::getSymbolName(*global));
  if (auto declared = dyn_cast_if_present<LLVM::GlobalOp>(earlier);
      declared && variable && !declared.getInitializerBlock() &&
      declared.getAddrSpace() == variable.getAddrSpace()) {
    declared->setAttrs(variable->getAttrDictionary());
    symbol.global = declared;
    if (!body)
      state.globals.erase(name.text);
  } else if (earlier) {
    return error(name) << "'" << name.text << "' is already declared";
  }
  if (!declare(name, std::move(symbol)))
    return failure();
  if (earlier)
    return earlier;
  state.table.insert(*global);
  return global.release();
}

//===----------------------------------------------------------------------===//
// Parameters
//===----------------------------------------------------------------------===//

/// Calls pass plain bits, since the two sides may declare different types.
Type Parser::getPassedType(const Declaration &declaration) {
  uint64_t size = declaration.getSize();
  if (declaration.extents.empty() || llvm::is_contained({1u, 2u, 4u, 8u}, size))
    return IntegerType::get(context, std::max<unsigned>(size * 8, 1));
  unsigned unit = size % 4 ? 1 : 4;
  return LLVM::LLVMArrayType::get(IntegerType::get(context, unit * 8),
                                  size / unit);
}

Type Parser::getResultType(ArrayRef<Declaration> results) {
  SmallVector<Type> types;
  for (const Declaration &result : results)
    types.push_back(getPassedType(result));
  if (types.empty())
    return LLVM::LLVMVoidType::get(context);
  return types.size() == 1 ? types.front()
                           : LLVM::LLVMStructType::getLiteral(context, types);
}

Value Parser::loadParameter(const Symbol &symbol) {
  const Declaration &declaration = symbol.declaration;
  Type type = getPassedType(declaration);
  if (symbol.slot)
    return LLVM::LoadOp::create(*body, type, symbol.slot,
                                declaration.getAlignment());

  Value bits;
  for (auto [lane, reg] : llvm::enumerate(symbol.registers)) {
    Value part =
        body->convert(body->read(reg), getValueType(context, reg->type));
    part = body->convert(part, type);
    if (lane > 0)
      part = LLVM::OrOp::create(
          *body, bits,
          LLVM::ShlOp::create(
              *body, part,
              body->getConstant(type, lane * getBitWidth(reg->type))));
    bits = part;
  }
  return bits;
}

void Parser::storeParameter(const Symbol &symbol, Value value, Value guard) {
  if (symbol.slot)
    body->guarded(guard, [&] {
      LLVM::StoreOp::create(*body, value, symbol.slot,
                            symbol.declaration.getAlignment());
      return SmallVector<Value>();
    });
  for (auto [lane, reg] : llvm::enumerate(symbol.registers)) {
    Value part = value;
    if (lane > 0)
      part = LLVM::LShrOp::create(
          *body, value,
          body->getConstant(value.getType(), lane * getBitWidth(reg->type)));
    writeRegister(reg, part, guard);
  }
}

ParseResult Parser::parseParameters(SmallVectorImpl<Declaration> &parameters) {
  if (!consumeIf("(") || consumeIf(")"))
    return success();
  return parseList(")", [&]() -> ParseResult {
    Declaration &parameter = parameters.emplace_back();
    if (!is(".param") && !is(".reg"))
      return expected("'.param' or '.reg'");
    if (parseQualifiers(parameter) || parseDeclarator(parameter))
      return failure();
    if (parameter.range || parameter.count == 0)
      return error(parameter.name) << "a parameter must have a fixed size";
    return success();
  });
}

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

ParseResult Parser::parseTuning(Signature &signature) {
  while (token.kind == Token::DotWord) {
    uint64_t count;
    if (consumeIf(".maxntid") || consumeIf(".reqntid")) {
      signature.maxThreads = 1;
      do {
        if (parseCount(count, 1024))
          return failure();
        signature.maxThreads =
            std::clamp<uint64_t>(signature.maxThreads * count, 1, 1024);
      } while (consumeIf(","));
    } else if (consumeIf(".minnctapersm") || consumeIf(".maxnctapersm") ||
               consumeIf(".maxnreg")) {
      // These count NVIDIA's registers, and mean nothing here.
      if (parseCount(count, UINT32_MAX))
        return failure();
    } else if (is(".pragma")) {
      if (skipDebugDirective())
        return failure();
    } else if (!consumeIf(".noreturn")) {
      return error(token) << "'" << token.text
                          << "' is not supported on a function";
    }
  }
  return success();
}

/// A kernel's arrays stay in the argument buffer, as Clang leaves structs.
static bool isByReference(const Declaration &parameter) {
  return !parameter.extents.empty() || parameter.lanes > 1 ||
         parameter.alignment;
}

static void makeKernel(LLVM::LLVMFuncOp function,
                       ArrayRef<Declaration> parameters, uint64_t maxThreads) {
  Builder builder(function.getContext());
  function.setCConv(LLVM::CConv::AMDGPU_KERNEL);
  function.setVisibility_(LLVM::Visibility::Protected);
  function.setPassthroughAttr(builder.getArrayAttr(
      {builder.getStrArrayAttr({"uniform-work-group-size", "true"}),
       builder.getStrArrayAttr(
           {"amdgpu-flat-work-group-size", "1," + llvm::utostr(maxThreads)})}));
  for (auto [index, parameter] : llvm::enumerate(parameters)) {
    if (!isByReference(parameter))
      continue;
    function.setArgAttr(index, LLVM::LLVMDialect::getByRefAttrName(),
                        TypeAttr::get(LLVM::LLVMArrayType::get(
                            builder.getI8Type(), parameter.getSize())));
    function.setArgAttr(index, LLVM::LLVMDialect::getAlignAttrName(),
                        builder.getI64IntegerAttr(parameter.getAlignment()));
  }
}

ParseResult Parser::parseFunction(Linkage linkage) {
  Signature signature;
  signature.isKernel = consume().text == ".entry";
  if ((!signature.isKernel && parseParameters(signature.results)) ||
      expectIdentifier(signature.name) ||
      parseParameters(signature.parameters) || parseTuning(signature))
    return failure();

  const Token &name = signature.name;
  SmallVector<Type> inputs;
  for (const Declaration &parameter : signature.parameters) {
    if (signature.isKernel && !parameter.space)
      return error(parameter.name) << "a kernel's parameters must be .param";
    inputs.push_back(signature.isKernel && isByReference(parameter)
                         ? getPointerType(context, StateSpace::Const)
                         : getPassedType(parameter));
  }
  auto type =
      LLVM::LLVMFunctionType::get(getResultType(signature.results), inputs);

  auto function = state.table.lookup<LLVM::LLVMFuncOp>(name.text);
  if (!function) {
    OpBuilder builder(context);
    function = LLVM::LLVMFuncOp::create(builder, getLoc(name), name.text, type);
    function.setConvergent(true);
    function.setNoUnwind(true);
    if (failed(addGlobal(name, {Symbol::Address, {}, {}, {}, function})))
      return failure();
  } else if (function.getFunctionType() != type ||
             signature.isKernel !=
                 (function.getCConv() == LLVM::CConv::AMDGPU_KERNEL)) {
    return error(name) << "'" << name.text
                       << "' does not match its earlier declaration";
  }
  if (signature.isKernel)
    makeKernel(function, signature.parameters, signature.maxThreads);
  if (consumeIf(";"))
    return success();
  if (!function.isExternal())
    return error(name) << "'" << name.text << "' is already defined";
  if (linkage == Linkage::Weak)
    function.setLinkage(LLVM::Linkage::WeakODR);
  else if (linkage == Linkage::Internal && !signature.isKernel)
    function.setLinkage(LLVM::Linkage::Internal);
  return parseFunctionBody(function, signature);
}

ParseResult Parser::parseFunctionBody(LLVM::LLVMFuncOp function,
                                      const Signature &signature) {
  if (expect("{"))
    return failure();
  body.emplace(function);
  scopes.emplace_back();
  for (auto [parameter, argument] :
       llvm::zip(signature.parameters, function.getArguments())) {
    Symbol *symbol = declareLocal(parameter);
    if (!symbol)
      return failure();
    if (signature.isKernel && isByReference(parameter))
      LLVM::MemcpyOp::create(
          *body, symbol->slot, argument,
          body->getConstant(body->getI64Type(), parameter.getSize()),
          /*isVolatile=*/false);
    else
      storeParameter(*symbol, argument);
  }
  for (const Declaration &result : signature.results) {
    Symbol *symbol = declareLocal(result);
    if (!symbol)
      return failure();
    returnValues.push_back(*symbol);
  }

  if (parseStatements())
    return failure();
  emitReturn();
  body->finish();
  body.reset();
  registers.clear();
  returnValues.clear();
  carry = nullptr;
  return success();
}

void Parser::emitReturn() {
  SmallVector<Value> values;
  for (const Symbol &symbol : returnValues)
    values.push_back(loadParameter(symbol));
  if (values.size() > 1) {
    Value all = LLVM::PoisonOp::create(
        *body, LLVM::LLVMStructType::getLiteral(
                   context, llvm::to_vector(ValueRange(values).getTypes())));
    for (auto [index, value] : llvm::enumerate(values))
      all = LLVM::InsertValueOp::create(*body, all, value, index);
    values = {all};
  }
  LLVM::ReturnOp::create(*body, values);
}
