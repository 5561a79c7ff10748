//===- BodyBuilder.h - SSA form from registers and labels -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_IMPORT_BODYBUILDER_H
#define WARPWAVE_LIB_IMPORT_BODYBUILDER_H

#include "warpwave/Dialect/PTX/Types.h"
#include <deque>

namespace mlir::ptx {

struct Register {
  ScalarType type;
  /// Set if the register outlives an asm statement.
  LLVM::GlobalOp global;
};

/// Builds a function's body in one pass over its statements. A register holds
/// whatever value was last written to it, so a pointer stays a pointer until it
/// is used as a number.
class BodyBuilder : public ImplicitLocOpBuilder {
public:
  struct Edge;

  /// The code from one label to the next. Control enters it only at the top, so
  /// a register that it reads before writing becomes a block argument.
  struct Section {
    explicit Section(Block *entry) : entry(entry) {}

    Block *entry;
    /// Each register's values, with the time of their writes.
    DenseMap<Register *, SmallVector<std::pair<unsigned, Value>, 1>> values;
    SmallVector<Edge *> predecessors;
  };

  /// An open block from which control goes to a label.
  struct Edge {
    Block *block;
    Section *from;
    unsigned time;
    Location loc;
    SmallVector<Value> arguments;
  };

  explicit BodyBuilder(LLVM::LLVMFuncOp function);

  Value read(Register *reg);
  void write(Register *reg, Value value);

  /// Reinterprets `value`, which is truncated or zero-extended as needed.
  Value convert(Value value, Type type);
  Value getConstant(Type type, uint64_t bits);
  Value allocate(uint64_t size, unsigned alignment);

  /// Runs `emit`'s code only where `guard` holds, or everywhere if it is null.
  /// The values that it returns are undefined elsewhere.
  SmallVector<Value> guarded(Value guard,
                             function_ref<SmallVector<Value>()> emit);

  /// Starts a section, into which the current one falls.
  Section *addLabel();
  /// Adds a block for a branch to jump to. `connect` says where it leads.
  Edge *addEdge();
  void connect(Edge *edge, Section *target);
  /// Adds a block after the current one.
  Block *addBlock();

  /// Passes registers along all edges.
  void finish();

private:
  Value read(Register *reg, Section *section, unsigned at);
  Type getStorageType(Register *reg);

  std::deque<Section> sections;
  std::deque<Edge> edges;
  /// Block arguments that still need their incoming values.
  std::deque<std::pair<Section *, Register *>> unresolved;
  unsigned time = 0;
};

} // namespace mlir::ptx

#endif // WARPWAVE_LIB_IMPORT_BODYBUILDER_H
