//===- Emitter.cpp - The builder that lowerings write with ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::ptx;

Emitter::Emitter(Operation *op, RewriterBase &rewriter, LoweringState &state)
    : ImplicitLocOpBuilder(op->getLoc(), rewriter), op(op), rewriter(rewriter),
      state(state) {}

bool Emitter::flushesF32Denormals() const {
  auto function = op->getParentOfType<LLVM::LLVMFuncOp>();
  return function &&
         !function.getDenormalFpMathF32().value_or("ieee").starts_with("ieee");
}

void Emitter::unsupported(const Twine &reason) {
  op->emitError() << "'" << findVariant(op)->getSpelling()
                  << "' is not supported on " << getTarget().getChip() << ": "
                  << reason;
  failed = state.hasFailed = true;
}

void Emitter::remarkSlow(const Twine &how) {
  op->emitRemark() << "'" << findVariant(op)->getSpelling() << "' is slow on "
                   << getTarget().getChip() << ": " << how;
}

std::optional<uint64_t> ptx::getConstant(Value value) {
  APInt number;
  if (!matchPattern(value, m_ConstantInt(&number)))
    return std::nullopt;
  return number.getLimitedValue();
}

//===----------------------------------------------------------------------===//
// Ops and calls
//===----------------------------------------------------------------------===//

Value Emitter::make(StringRef opName, Type type, ValueRange operands) {
  OperationState opState(getLoc(), opName, operands, type);
  return OpBuilder::create(opState)->getResult(0);
}

Value Emitter::intrinsic(StringRef name, Type result, ValueRange arguments) {
  if (result)
    return LLVM::CallIntrinsicOp::create(*this, result, getStringAttr(name),
                                         arguments)
        ->getResult(0);
  LLVM::CallIntrinsicOp::create(*this, getStringAttr(name), arguments);
  return nullptr;
}

LLVM::LLVMFuncOp
Emitter::declare(StringRef name, Type result, TypeRange arguments,
                 function_ref<void(LLVM::LLVMFuncOp)> initialize) {
  if (auto known = state.symbols.lookup<LLVM::LLVMFuncOp>(name))
    return known;
  OpBuilder builder(context);
  auto function = LLVM::LLVMFuncOp::create(
      builder, getLoc(), name,
      LLVM::LLVMFunctionType::get(result ? result
                                         : LLVM::LLVMVoidType::get(context),
                                  llvm::to_vector(arguments)));
  function.setConvergent(true);
  function.setNoUnwind(true);
  if (initialize)
    initialize(function);
  state.symbols.insert(function);
  return function;
}

Value Emitter::call(StringRef name, Type result, ValueRange arguments) {
  auto function = declare(name, result, arguments.getTypes(), nullptr);
  return LLVM::CallOp::create(*this, function, arguments).getResult();
}

Values Emitter::instruction(StringRef opcode, ValueRange sources) {
  return createInstruction(*this, getLoc(), opcode, sources)->getResults();
}

Value Emitter::getSharedVariable(StringRef name, Type type) {
  auto global = state.symbols.lookup<LLVM::GlobalOp>(name);
  if (!global) {
    ImplicitLocOpBuilder builder(getLoc(), context);
    global = LLVM::GlobalOp::create(
        builder, type, /*isConstant=*/false, LLVM::Linkage::LinkonceODR, name,
        Attribute(),
        /*alignment=*/8, getAddressSpace(StateSpace::Shared));
    builder.createBlock(&global.getInitializerRegion());
    LLVM::ReturnOp::create(builder,
                           Value(LLVM::PoisonOp::create(builder, type)));
    state.symbols.insert(global);
  }
  return LLVM::AddressOfOp::create(*this, global);
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

static TypedAttr splat(Type type, TypedAttr element) {
  if (auto vector = dyn_cast<VectorType>(type))
    return DenseElementsAttr::get(vector, Attribute(element));
  return element;
}

Value Emitter::constant(Type type, int64_t number) {
  Type element = getElementTypeOrSelf(type);
  APInt bits = APInt(64, number).sextOrTrunc(getBitWidth(element));
  return LLVM::ConstantOp::create(*this,
                                  splat(type, getIntegerAttr(element, bits)));
}

Value Emitter::floatConstant(Type type, double number) {
  return LLVM::ConstantOp::create(
      *this, splat(type, getFloatAttr(getElementTypeOrSelf(type), number)));
}

Value Emitter::poison(Type type) { return make<LLVM::PoisonOp>(type); }

Value Emitter::getValue(Term term, Term beside) {
  if (term.value)
    return term.value;
  return constant(beside.value ? beside.value.getType() : getI32Type(),
                  term.number);
}

Value Emitter::binary(StringRef opName, Term a, Term b) {
  Value left = getValue(a, b);
  return make(opName, left.getType(), {left, getValue(b, a)});
}

Value Emitter::logic(BoolOp operation, Value a, Value b) {
  return operation == BoolOp::And  ? bitAnd(a, b)
         : operation == BoolOp::Or ? bitOr(a, b)
                                   : bitXor(a, b);
}

Value Emitter::shr(Term a, Term b, bool isSigned) {
  return isSigned ? ashr(a, b) : lshr(a, b);
}

Value Emitter::min(Term a, Term b, bool isSigned) {
  return isSigned ? binary<LLVM::SMinOp>(a, b) : binary<LLVM::UMinOp>(a, b);
}

Value Emitter::max(Term a, Term b, bool isSigned) {
  return isSigned ? binary<LLVM::SMaxOp>(a, b) : binary<LLVM::UMaxOp>(a, b);
}

Value Emitter::abs(Value a) {
  return LLVM::AbsOp::create(*this, a.getType(), a,
                             /*is_int_min_poison=*/false);
}

Value Emitter::leadingZeros(Value a) {
  return LLVM::CountLeadingZerosOp::create(*this, a.getType(), a,
                                           /*is_zero_poison=*/false);
}

Value Emitter::trailingZeros(Value a) {
  return LLVM::CountTrailingZerosOp::create(*this, a.getType(), a,
                                            /*is_zero_poison=*/false);
}

Value Emitter::blend(Term mask, Value a, Value b) {
  Value ones = getValue(mask, a);
  return bitOr(bitAnd(a, ones), bitAnd(b, bitNot(ones)));
}

Value Emitter::compare(LLVM::ICmpPredicate predicate, Term a, Term b) {
  return LLVM::ICmpOp::create(*this, predicate, getValue(a, b), getValue(b, a));
}

Value Emitter::compare(Comparison comparison, Term a, Term b, bool isSigned) {
  using Is = LLVM::ICmpPredicate;
  // In the order of Comparison: eq and ne, then lt to ge, then lo to hs.
  static constexpr Is predicates[] = {Is::eq,  Is::ne,  Is::slt, Is::sle,
                                      Is::sgt, Is::sge, Is::ult, Is::ule,
                                      Is::ugt, Is::uge};
  unsigned index = llvm::to_underlying(comparison);
  if (!isSigned && comparison >= Comparison::Lt && comparison <= Comparison::Ge)
    index += 4;
  return compare(predicates[index], a, b);
}

Value Emitter::select(Value condition, Term a, Term b) {
  return LLVM::SelectOp::create(*this, condition, getValue(a, b),
                                getValue(b, a));
}

Value Emitter::resize(Value a, unsigned width, bool isSigned) {
  unsigned from = getBitWidth(getElementTypeOrSelf(a));
  Type type = getIntegerType(width);
  if (auto vector = dyn_cast<VectorType>(a.getType()))
    type = vector.clone(type);
  if (width == from)
    return a;
  if (width < from)
    return make<LLVM::TruncOp>(type, a);
  return isSigned ? make<LLVM::SExtOp>(type, a) : make<LLVM::ZExtOp>(type, a);
}

Value Emitter::bitcast(Value a, Type type) {
  return a.getType() == type ? a : make<LLVM::BitcastOp>(type, a);
}

Value Emitter::toBits(Value a) {
  return bitcast(a, getIntegerType(getBitWidth(a.getType())));
}

Value Emitter::extract(Value vector, unsigned index) {
  return LLVM::ExtractElementOp::create(*this, vector, i32(index));
}

Values Emitter::unpack(Value vector) {
  auto type = dyn_cast<VectorType>(vector.getType());
  if (!type)
    return {vector};
  Values elements;
  for (unsigned index : llvm::seq(type.getNumElements()))
    elements.push_back(extract(vector, index));
  return elements;
}

Value Emitter::pack(ValueRange elements) {
  if (elements.size() == 1)
    return elements.front();
  Value vector =
      poison(VectorType::get(elements.size(), elements.front().getType()));
  for (auto [index, element] : llvm::enumerate(elements))
    vector = LLVM::InsertElementOp::create(*this, vector, element, i32(index));
  return vector;
}

Value Emitter::offset(Value pointer, Term bytes) {
  return LLVM::GEPOp::create(*this, pointer.getType(), getI8Type(), pointer,
                             getValue(bytes, bytes));
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

/// Moves what follows to a new block, and leaves the current one open.
Block *Emitter::splitHere() {
  Block *current = getInsertionBlock();
  Block *rest = rewriter.splitBlock(current, getInsertionPoint());
  setInsertionPointToEnd(current);
  return rest;
}

Values Emitter::ifElse(Value condition, function_ref<Values()> ifTrue,
                       function_ref<Values()> ifFalse) {
  Block *current = getInsertionBlock(), *rest = splitHere();
  SmallVector<Block *, 2> sides;
  for (function_ref<Values()> emit : {ifTrue, ifFalse}) {
    sides.push_back(createBlock(rest));
    Values results = emit();
    LLVM::BrOp::create(*this, results, rest);
    for (Value result : ArrayRef(results).drop_front(rest->getNumArguments()))
      rest->addArgument(result.getType(), getLoc());
  }
  setInsertionPointToEnd(current);
  LLVM::CondBrOp::create(*this, condition, sides[0], sides[1]);
  setInsertionPointToStart(rest);
  return Values(rest->getArguments());
}

void Emitter::ifThen(Value condition, function_ref<void()> ifTrue) {
  ifElse(
      condition, [&] { return ifTrue(), Values(); }, [] { return Values(); });
}

Values Emitter::doWhile(ValueRange initial,
                        function_ref<Value(Values &)> body) {
  Block *current = getInsertionBlock(), *rest = splitHere();
  Block *loop = createBlock(rest, initial.getTypes(),
                            SmallVector<Location>(initial.size(), getLoc()));
  Values variables(loop->getArguments());
  Value again = body(variables);
  LLVM::CondBrOp::create(*this, again, loop, variables, rest, ValueRange());
  setInsertionPointToEnd(current);
  LLVM::BrOp::create(*this, initial, loop);
  setInsertionPointToStart(rest);
  return variables;
}
