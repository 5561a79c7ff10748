// Writes every form of every op as PTX, with seeded random modifiers and operands. Each must parse
// to that op, print and parse back as MLIR unchanged, and lower to valid IR on both wave sizes.
//
// RUN: ptx-round-trip --seed=1 | FileCheck %s
// CHECK: {{[1-9][0-9][0-9][0-9]+}} instructions, 0 failures

#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "warpwave/Conversion/PTXToROCDL.h"
#include "warpwave/Dialect/PTX/PTXDialect.h"
#include "warpwave/Import/Import.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include <fstream>
#include <random>

using namespace mlir;
using namespace mlir::ptx;

static llvm::cl::opt<unsigned> seed("seed");
static llvm::cl::opt<unsigned> samples("samples", llvm::cl::init(3),
                                       llvm::cl::desc("Per form"));
static llvm::cl::opt<std::string>
    corpus("corpus", llvm::cl::desc("Folder for the fuzzer's seeds"));

static std::mt19937 engine;
static unsigned pick(size_t count) { return engine() % count; }

static std::string writeRegister(OperandType type) {
  if (type.scalar == ScalarType::Pred)
    return "%p" + llvm::utostr(pick(4));
  return llvm::formatv("%b{0}_{1}",
                       type.scalar ? getBitWidth(*type.scalar) : 64, pick(4));
}

static std::string writeOperand(const Variant &variant,
                                const OperandPattern &pattern) {
  if (pattern.isImmediate)
    return llvm::utostr(4 << pick(3));
  OperandType type = variant.resolve(pattern);
  SmallVector<std::string> elements(type.count);
  for (std::string &element : elements)
    element = writeRegister(type);
  std::string text = llvm::join(elements, ", ");
  if (type.count > 1)
    return "{" + text + "}";
  if (pattern.isAddress)
    return "[" + text + (pick(2) ? "+16]" : "]");
  if (pattern.selector != none) {
    StringRef selector = std::array{"b0", "b2", "h1", "h10", "b3210"}[pick(5)];
    if (llvm::Regex(variant.instruction->getFields()[pattern.selector].words)
            .match(selector))
      text += ("." + selector).str();
  }
  if (pattern.isNegatable && pick(2))
    return "!" + text;
  return pattern.minus != none && pick(2) ? "-" + text : text;
}

static std::string writeInstruction(const Instruction &instruction,
                                    const Form &form) {
  Variant variant{&instruction, &form,
                  Modifiers(instruction.getFields().size(), none)};
  SmallVector<StringRef> words;
  for (const Slot &slot : form.slots) {
    if (slot.optional && pick(2))
      continue;
    const Slot::Choice &choice = slot.choices[pick(slot.choices.size())];
    words.push_back(choice.word);
    if (slot.field != none)
      variant.modifiers[slot.field] = choice.value;
  }
  if (words.front() == "%") {
    std::string name = words.back().str();
    if (llvm::Regex("_[xyz]$").match(name))
      name[name.size() - 2] = '.';
    return "mov.b64 %b64_0, %" + name + ";";
  }

  std::string text = (pick(4) ? "" : "@%p0 ") + llvm::join(words, ".");
  const char *separator = " ";
  for (const OperandPattern &pattern : form.operands) {
    bool isLast = &pattern == &form.operands.back();
    if (pattern.isCarry() ||
        ((pattern.isPaired || (pattern.isOptional && isLast)) && pick(2)))
      continue;
    text +=
        (pattern.isPaired ? "|" : separator) + writeOperand(variant, pattern);
    separator = ", ";
  }
  return text + ";";
}

static std::string print(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream os(text);
  module.print(os);
  return text;
}

/// The ptx ops in MLIR's generic form, which shows what a printer might hide.
static std::string describe(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream os(text);
  module.walk([&](Operation *op) {
    if (isa<PTXDialect>(op->getDialect()))
      op->print(os, OpPrintingFlags().printGenericOpForm());
  });
  return text;
}

/// Says which property `source` breaks, if any.
static const char *check(StringRef source, OperationName expected,
                         MLIRContext &context) {
  OwningOpRef<ModuleOp> module = importModule(source, "generated", &context);
  if (!module || failed(verify(*module)))
    return "does not import";
  bool isThere = false;
  module->walk([&](Operation *op) { isThere |= op->getName() == expected; });
  if (!isThere)
    return "becomes another op";

  OwningOpRef<ModuleOp> copy =
      parseSourceString<ModuleOp>(print(*module), &context);
  if (!copy || describe(*copy) != describe(*module))
    return "does not round-trip";
  // An op may refuse a chip or an operand, but must leave valid IR even then.
  warpwave::Target target =
      cantFail(warpwave::Target::get(pick(2) ? "gfx1100" : "gfx90a"));
  (void)lowerToROCDL(*copy, target,
                     pick(4) ? Collectives::Lower : Collectives::Defer);
  bool isLeft = false;
  copy->walk(
      [&](Operation *op) { isLeft |= isa<PTXDialect>(op->getDialect()); });
  return isLeft || failed(verify(*copy)) ? "does not lower" : nullptr;
}

int main(int argc, char **argv) {
  llvm::cl::ParseCommandLineOptions(argc, argv);
  engine.seed(seed);
  MLIRContext context(MLIRContext::Threading::DISABLED);
  std::string message;
  context.getDiagEngine().registerHandler(
      [&](Diagnostic &d) { message = d.str(); });

  unsigned count = 0, failures = 0;
  for (const Instruction &instruction :
       context.getOrLoadDialect<PTXDialect>()->getInstructionSet().getAll()) {
    for (const Form &form : instruction.getForms()) {
      for (unsigned sample = 0; sample < samples; ++sample, ++count) {
        std::string statement = writeInstruction(instruction, form);
        std::string body = ".reg .pred %p<4>;\n";
        for (unsigned width = 8; width <= 128; width *= 2)
          body += llvm::formatv(".reg .b{0} %b{0}_<4>;\n", width);
        body += statement;
        if (!corpus.empty())
          std::ofstream(corpus + "/" + llvm::utostr(count)) << body;
        message.clear();
        if (const char *problem =
                check(".version 9.0 .target sm_120 .entry k() {" + body + "}",
                      instruction.name, context)) {
          llvm::outs() << statement << ' ' << problem << ": " << message
                       << '\n';
          ++failures;
        }
      }
    }
  }
  llvm::outs() << count << " instructions, " << failures << " failures\n";
  return failures != 0;
}
