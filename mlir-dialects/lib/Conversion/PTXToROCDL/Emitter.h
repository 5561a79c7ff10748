//===- Emitter.h - The builder that lowerings write with --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_CONVERSION_PTXTOROCDL_EMITTER_H
#define WARPWAVE_LIB_CONVERSION_PTXTOROCDL_EMITTER_H

#include "mlir/Dialect/LLVMIR/ROCDLDialect.h"
#include "mlir/IR/PatternMatch.h"
#include "warpwave/Conversion/PTXToROCDL.h"
#include "warpwave/Dialect/PTX/PTXDialect.h"

namespace mlir::ptx {

using Values = SmallVector<Value, 4>;

/// A value, or a number that takes the type of the value beside it.
struct Term {
  Term(Value value) : value(value) {}
  Term(int64_t number) : number(number) {}

  Value value;
  int64_t number = 0;
};

/// What the lowerings of one module share.
struct LoweringState {
  const warpwave::Target &target;
  Collectives collectives;
  SymbolTable symbols;
  bool hasFailed = false;
};

/// Builds the code that replaces one op. Integer methods also take vectors.
class Emitter : public ImplicitLocOpBuilder {
public:
  Emitter(Operation *op, RewriterBase &rewriter, LoweringState &state);

  const warpwave::Target &getTarget() const { return state.target; }
  /// Whether the function is compiled to flush f32 denormals (-ftz=true).
  bool flushesF32Denormals() const;

  /// Reports that the target cannot run the op. Return anything afterwards.
  void unsupported(const Twine &reason);
  /// Tells the user, on request, that the op is slow on this target.
  void remarkSlow(const Twine &how);

  /// An op with one result and no attributes.
  template <typename Op> Value make(Type type, ValueRange operands = {}) {
    return make(Op::getOperationName(), type, operands);
  }
  Value make(StringRef opName, Type type, ValueRange operands);
  /// Calls an LLVM intrinsic. `result` is null if it returns nothing.
  Value intrinsic(StringRef name, Type result, ValueRange arguments = {});
  /// Calls the device libraries, which a Collective op may not do.
  Value call(StringRef name, Type result, ValueRange arguments = {});
  /// Another PTX instruction, such as "vote.sync.ballot.b32", lowered in turn.
  Values instruction(StringRef opcode, ValueRange sources = {});
  /// The address of a shared variable that all kernels have under `name`.
  Value getSharedVariable(StringRef name, Type type);

  Value constant(Type type, int64_t number);
  Value floatConstant(Type type, double number);
  Value i1(bool flag) { return constant(getI1Type(), flag); }
  Value i32(int64_t number) { return constant(getI32Type(), number); }
  Value i64(int64_t number) { return constant(getI64Type(), number); }
  Value poison(Type type);

  Value add(Term a, Term b) { return binary<LLVM::AddOp>(a, b); }
  Value sub(Term a, Term b) { return binary<LLVM::SubOp>(a, b); }
  Value mul(Term a, Term b) { return binary<LLVM::MulOp>(a, b); }
  Value bitAnd(Term a, Term b) { return binary<LLVM::AndOp>(a, b); }
  Value bitOr(Term a, Term b) { return binary<LLVM::OrOp>(a, b); }
  Value bitXor(Term a, Term b) { return binary<LLVM::XOrOp>(a, b); }
  Value bitNot(Value a) { return bitXor(a, -1); }
  Value logic(BoolOp operation, Value a, Value b);
  Value shl(Term a, Term b) { return binary<LLVM::ShlOp>(a, b); }
  Value lshr(Term a, Term b) { return binary<LLVM::LShrOp>(a, b); }
  Value ashr(Term a, Term b) { return binary<LLVM::AShrOp>(a, b); }
  Value shr(Term a, Term b, bool isSigned);
  Value min(Term a, Term b, bool isSigned);
  Value max(Term a, Term b, bool isSigned);
  Value abs(Value a);
  Value popcount(Value a) { return make<LLVM::CtPopOp>(a.getType(), a); }
  /// Both give the width for zero.
  Value leadingZeros(Value a);
  Value trailingZeros(Value a);
  /// The bits of `a` where `mask` has ones, and of `b` elsewhere.
  Value blend(Term mask, Value a, Value b);

  Value compare(LLVM::ICmpPredicate predicate, Term a, Term b);
  Value compare(Comparison comparison, Term a, Term b, bool isSigned);
  Value eq(Term a, Term b) { return compare(LLVM::ICmpPredicate::eq, a, b); }
  Value ne(Term a, Term b) { return compare(LLVM::ICmpPredicate::ne, a, b); }
  Value ult(Term a, Term b) { return compare(LLVM::ICmpPredicate::ult, a, b); }
  Value slt(Term a, Term b) { return compare(LLVM::ICmpPredicate::slt, a, b); }
  Value select(Value condition, Term a, Term b);

  /// Truncates or extends an integer, or each one of a vector.
  Value resize(Value a, unsigned width, bool isSigned = false);
  Value bitcast(Value a, Type type);
  /// Reinterprets `a` as one integer.
  Value toBits(Value a);
  Value extract(Value vector, unsigned index);
  /// A scalar is its own only element.
  Values unpack(Value vector);
  Value pack(ValueRange elements);
  /// The address `bytes` past `pointer`.
  Value offset(Value pointer, Term bytes);

  Values ifElse(Value condition, function_ref<Values()> ifTrue,
                function_ref<Values()> ifFalse);
  void ifThen(Value condition, function_ref<void()> ifTrue);
  /// Runs `body`, which updates the variables, until it returns false.
  Values doWhile(ValueRange initial, function_ref<Value(Values &)> body);

  /// Replaces the op with a call that a second lowering step expands.
  Values defer();
  bool hasFailed() const { return failed; }

private:
  template <typename Op> Value binary(Term a, Term b) {
    return binary(Op::getOperationName(), a, b);
  }
  Value binary(StringRef opName, Term a, Term b);
  Value getValue(Term term, Term beside);
  Block *splitHere();
  LLVM::LLVMFuncOp declare(StringRef name, Type result, TypeRange arguments,
                           function_ref<void(LLVM::LLVMFuncOp)> initialize);

  Operation *op;
  RewriterBase &rewriter;
  LoweringState &state;
  bool failed = false;
};

/// The value of an integer constant, zero-extended.
std::optional<uint64_t> getConstant(Value value);

/// Collects the lowerings. Each is a function of an op and an Emitter that
/// returns the op's results as a Value, as Values, or not at all.
class Lowerings {
public:
  Lowerings(RewritePatternSet &patterns, LoweringState &state)
      : patterns(patterns), state(state) {}

  template <typename Result, typename Op>
  void add(Result (*lower)(Op, Emitter &)) {
    add(Op::getOperationName(), [lower](Operation *op, Emitter &b) -> Values {
      if constexpr (std::is_void_v<Result>)
        return lower(cast<Op>(op), b), Values();
      else
        return Values{lower(cast<Op>(op), b)};
    });
  }

  template <typename... Functions> void addAll(Functions... functions) {
    (add(functions), ...);
  }

private:
  void add(StringRef opName,
           std::function<Values(Operation *, Emitter &)> lower);

  RewritePatternSet &patterns;
  LoweringState &state;
};

} // namespace mlir::ptx

#endif // WARPWAVE_LIB_CONVERSION_PTXTOROCDL_EMITTER_H
