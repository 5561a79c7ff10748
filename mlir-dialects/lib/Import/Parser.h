//===- Parser.h - The PTX parser --------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A recursive descent parser that builds ops as it goes and stops at the first
// error. Its parts are in the Parse*.cpp files.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_IMPORT_PARSER_H
#define WARPWAVE_LIB_IMPORT_PARSER_H

#include "BodyBuilder.h"
#include "Lexer.h"
#include "warpwave/Dialect/PTX/PTXDialect.h"
#include "warpwave/Import/Import.h"

namespace mlir::ptx {

/// The value of a constant expression.
struct Constant {
  enum Kind { Signed, Unsigned, Single, Double };

  bool isFloat() const { return kind >= Single; }
  double toDouble() const;
  /// The bits of an operand of `type` that has this value, if there can be one.
  std::optional<uint64_t> encode(ScalarType type) const;

  Kind kind = Signed;
  uint64_t bits = 0;
};

/// A variable, register or parameter as it is declared.
struct Declaration {
  uint64_t getSize() const { return count * lanes * getBitWidth(type) / 8; }
  unsigned getAlignment() const;

  Token name;
  /// Unset for a register.
  std::optional<StateSpace> space;
  ScalarType type = ScalarType::B8;
  unsigned lanes = 1, alignment = 0;
  /// The extents of an array, and their product. The first may be 0 for `[]`.
  SmallVector<uint64_t, 1> extents;
  uint64_t count = 1;
  /// The N of `%r<N>`.
  std::optional<uint64_t> range;
};

/// What a name stands for.
struct Symbol {
  enum Kind { Registers, RegisterRange, Address, BranchTargets };

  Kind kind;
  /// One for each component of a vector register.
  SmallVector<Register *, 1> registers;
  Declaration declaration;
  /// An address is that of a stack slot, a global variable or a function.
  Value slot;
  Operation *global = nullptr;
  SmallVector<Token, 0> labels;
};

/// An operand as it is written.
struct Operand {
  enum Kind { Name, Immediate, Vector, Sink };

  Kind kind = Name;
  Token token;
  /// The `x` of `%tid.x` or the `h0` of `a.h0`.
  StringRef suffix;
  /// An immediate's value, or the offset from a name.
  Constant constant;
  /// The offset is an array index.
  bool isIndexed = false;
  bool isAddress = false, isInverted = false, isNegated = false;
  /// It follows a `|`.
  bool isPaired = false;
  std::vector<Operand> elements;
};

enum class Linkage { Internal, Visible, Extern, Weak };

/// What outlives a single source text.
struct ModuleState {
  ModuleOp module;
  SymbolTable table{module};
  unsigned sm = 0;
  /// Before PTX 3.2, a float `mad` with no rounding mode rounds to nearest.
  bool hasLegacyMad = false;
  /// Counts the variables of functions, to give each a name of its own.
  unsigned localVariables = 0;
  /// Set for inline PTX only.
  InlineImporter::SymbolLookup lookupExternal;
  llvm::StringMap<Symbol> globals;
  std::deque<Register> sharedRegisters;
  llvm::StringMap<SmallVector<Variant, 1>> variantsByOpcode;
};

class Parser {
public:
  Parser(ModuleState &state, StringRef source, StringRef fileName);

  ParseResult parseModule();
  InlineImporter::Result parseInlineAsm(ArrayRef<AsmOperand> operands);

private:
  struct Scope {
    llvm::StringMap<Symbol> symbols;
    llvm::StringMap<BodyBuilder::Section *> labels;
    /// Branches to labels of this scope or an outer one.
    SmallVector<std::pair<Token, BodyBuilder::Edge *>> branches;
    /// Later asm statements see its declarations.
    bool isShared = false;
  };

  // Tokens and names: Parser.cpp.
  Token consume();
  bool is(StringRef text) const { return token.text == text; }
  bool consumeIf(StringRef text);
  ParseResult expect(StringRef text);
  ParseResult expectIdentifier(Token &name);
  ParseResult expected(const Twine &what);
  ParseResult parseList(StringRef close, function_ref<ParseResult()> element);
  ParseResult checkNesting(unsigned depth);
  Location getLoc(const Token &at) const;
  InFlightDiagnostic error(const Token &at);
  bool isInline() const { return bool(state.lookupExternal); }
  Symbol *lookup(StringRef name);
  Symbol *lookupInRange(StringRef name, llvm::StringMap<Symbol> &symbols);
  Symbol *lookupExternal(StringRef name);
  Symbol *resolve(const Token &name);
  Symbol *declare(const Token &name, Symbol symbol);
  Symbol createRegisters(StringRef name, const Declaration &declaration,
                         bool isShared);
  Register *getCarry();

  // ParseExpression.cpp.
  ParseResult parseExpression(Constant &value, unsigned depth = 0);
  ParseResult parseBinary(Constant &value, unsigned precedence, unsigned depth);
  ParseResult parseUnary(Constant &value, unsigned depth);
  ParseResult parseLiteral(Constant &value);
  ParseResult parseCount(uint64_t &count, uint64_t limit);

  // ParseDeclaration.cpp.
  struct Initializer;
  bool isAtDeclaration() const;
  ParseResult parseDeclarations(Linkage linkage);
  ParseResult parseQualifiers(Declaration &declaration);
  ParseResult parseDeclarator(Declaration &declaration);
  ParseResult parseInitializer(Declaration &declaration, Initializer &values,
                               uint64_t start, unsigned depth);
  ParseResult parseInitialValue(ScalarType type, Initializer &values,
                                uint64_t index);
  ParseResult parseGlobal(Declaration &declaration, Linkage linkage);
  Symbol *declareLocal(const Declaration &declaration);

  // ParseModule.cpp.
  struct Signature;
  ParseResult parseHeader();
  ParseResult parseTopLevel();
  ParseResult skipDebugDirective();
  ParseResult parseFunction(Linkage linkage);
  ParseResult parseParameters(SmallVectorImpl<Declaration> &parameters);
  ParseResult parseTuning(Signature &signature);
  ParseResult parseAlias();
  ParseResult parseFunctionBody(LLVM::LLVMFuncOp function,
                                const Signature &signature);
  void emitReturn();
  FailureOr<Operation *> addGlobal(const Token &name, Symbol symbol);
  Type getResultType(ArrayRef<Declaration> results);
  Type getPassedType(const Declaration &declaration);
  Value loadParameter(const Symbol &symbol);
  void storeParameter(const Symbol &symbol, Value value, Value guard = {});

  // ParseStatement.cpp.
  ParseResult parseStatements();
  ParseResult parseStatement();
  ParseResult parseDirective();
  ParseResult parseLabel(const Token &name);
  ParseResult parseGuard(Value &guard);
  ParseResult parseBranch(Value guard);
  ParseResult parseIndexedBranch(Value guard);
  ParseResult parseCall(Value guard);
  ParseResult parseReturn(const Token &at, Value guard);
  ParseResult closeScope();
  void findUnclosedBraces();
  Block *addBranch(const Token &label);
  ParseResult emitCall(const Operand &callee, ArrayRef<Operand> arguments,
                       ArrayRef<Operand> results, Value guard);

  // ParseInstruction.cpp.
  ParseResult parseInstruction(const Token &mnemonic, Value guard);
  ParseResult reportUnknownOpcode(const Token &mnemonic, StringRef opcode,
                                  ArrayRef<StringRef> words);
  ParseResult emitInstruction(const Variant &variant,
                              ArrayRef<Operand *> operands, Value guard);
  ParseResult takeDecorations(const Variant &variant,
                              const OperandPattern &pattern, Operand &operand,
                              NamedAttrList &found);

  // ParseOperand.cpp.
  ParseResult parseOperands(std::vector<Operand> &operands);
  ParseResult parseOperand(Operand &operand);
  ParseResult parseScalarOperand(Operand &operand);
  bool isPredicate(const Operand &operand);
  unsigned countElements(const Operand &operand);
  std::vector<Operand> getElements(const Operand &operand, unsigned count);
  Value readOperand(const Operand &operand, OperandType type, bool isRelaxed);
  Value readScalar(const Operand &operand, OperandType type, bool isRelaxed);
  Value readSpecialRegister(const Operand &operand);
  Value readAddress(const Symbol &symbol, const Operand &operand,
                    OperandType type);
  ParseResult writeOperand(const Operand &operand, OperandType type,
                           bool isRelaxed, Value value, Value guard);
  void writeRegister(Register *reg, Value value, Value guard);
  Register *getRegister(const Operand &operand, OperandType type,
                        bool isRelaxed);

  ModuleState &state;
  MLIRContext *context;
  StringRef source;
  StringAttr fileName;
  Lexer lexer;
  Token token, previous;

  // The function or asm statement at hand.
  std::optional<BodyBuilder> body;
  std::deque<Scope> scopes;
  std::deque<Register> registers;
  Register *carry = nullptr;
  SmallVector<Symbol, 0> returnValues;
  DenseSet<const char *> unclosedBraces;
  bool dependsOnContext = false;
};

} // namespace mlir::ptx

#endif // WARPWAVE_LIB_IMPORT_PARSER_H
