//===- Fuzzer.cpp - libFuzzer target for the PTX parser -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each input is parsed as a file and as an asm statement. The parser must give
// either an error, or valid IR that lowers to valid IR.
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/Verifier.h"
#include "warpwave/Conversion/PTXToROCDL.h"
#include "warpwave/Import/Import.h"

using namespace mlir;
using namespace mlir::ptx;

/// LLVM's allocators poison memory in their inline code, which the prebuilt
/// libraries would not undo.
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0";
}

static OwningOpRef<ModuleOp> importStatement(StringRef text,
                                             MLIRContext &context) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(&context));
  InlineImporter importer(*module, /*sm=*/90, [](StringRef name) {
    return name == "global" ? std::optional(1u) : std::nullopt;
  });
  const AsmOperand operands[] = {
      {.type = ScalarType::B32, .isWritten = true},
      {.type = ScalarType::F32, .isRead = true, .isWritten = true},
      {.type = ScalarType::B32, .isRead = true},
      {.type = ScalarType::B64, .isRead = true, .isPointer = true}};
  // The second statement sees the registers that the first one declares.
  for (StringRef name : {"ptx.first", "ptx.second"})
    if (!importer.import(name, text, operands).function)
      return nullptr;
  return module;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  // A context is slow to make, but never frees an attribute.
  static std::unique_ptr<MLIRContext> context;
  static unsigned uses = 0;
  if (uses++ % 1000 == 0)
    context = std::make_unique<MLIRContext>(MLIRContext::Threading::DISABLED);
  static const warpwave::Target target =
      llvm::cantFail(warpwave::Target::get("gfx1100"));

  std::string lastError;
  ScopedDiagnosticHandler handler(context.get(), [&](Diagnostic &diagnostic) {
    lastError = diagnostic.str();
    return success();
  });
  auto check = [&](OwningOpRef<ModuleOp> module) {
    if (!module && lastError.empty())
      llvm::reportFatalInternalError("the parser failed without a message");
    if (module &&
        (failed(verify(*module)) ||
         (succeeded(lowerToROCDL(*module, target, Collectives::Lower)) &&
          failed(verify(*module)))))
      llvm::reportFatalInternalError("invalid IR: " + Twine(lastError));
    lastError.clear();
  };
  StringRef text(reinterpret_cast<const char *>(data), size);
  check(importModule(text, "input", context.get()));
  check(importStatement(text, *context));
  return 0;
}
