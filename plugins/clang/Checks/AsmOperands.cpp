//===- AsmOperands.cpp - Operands of inline PTX ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks/AsmOperands.h"

using namespace clang;
using namespace warpwave;

namespace {

struct RegisterConstraint {
  StringRef Letter;
  unsigned Bits;
  bool IsFloat;
};

constexpr RegisterConstraint Registers[] = {
    {"h", 16, false},  {"r", 32, false}, {"l", 64, false},
    {"q", 128, false}, {"f", 32, true},  {"d", 64, true},
};

} // namespace

static void checkOperand(Dialect &D, StringRef Constraint,
                         const Expr &Operand) {
  StringRef Letter = Constraint.ltrim("=+&");
  if (Letter == "n" && !Operand.isEvaluatable(D.Context))
    D.Report(Operand.getExprLoc(), Message::AsmImmediate);
  bool IsTied = Letter.find_first_not_of("0123456789") == StringRef::npos;
  if (Letter == "n" || Letter == "C" || IsTied)
    return;
  const auto *Register = llvm::find_if(
      Registers, [&](const auto &Entry) { return Entry.Letter == Letter; });
  if (Register == std::end(Registers)) {
    D.Report(Operand.getExprLoc(), Message::AsmConstraint) << Letter;
    return;
  }

  QualType Type = Operand.getType();
  if (!Type->isScalarType() || Type->isFloatingType() != Register->IsFloat ||
      D.Context.getTypeSize(Type) != Register->Bits)
    D.Report(Operand.getExprLoc(), Message::AsmOperandType)
        << Letter << Register->Bits << Register->IsFloat << Type
        << Operand.getSourceRange();
}

void warpwave::checkAsmOperands(Dialect &D, const GCCAsmStmt &Asm) {
  auto Cannot = [&](StringRef What) {
    D.Report(Asm.getAsmLoc(), Message::AsmCannot) << What;
  };
  for (unsigned I = 0; I != Asm.getNumOutputs(); ++I)
    checkOperand(D, Asm.getOutputConstraint(I), *Asm.getOutputExpr(I));
  for (unsigned I = 0; I != Asm.getNumInputs(); ++I)
    checkOperand(D, Asm.getInputConstraint(I), *Asm.getInputExpr(I));
  for (unsigned I = 0; I != Asm.getNumClobbers(); ++I)
    if (Asm.getClobber(I) != "memory")
      Cannot("clobber anything but \"memory\"");

  SmallVector<GCCAsmStmt::AsmStringPiece> Pieces;
  unsigned Offset;
  if (Asm.isSimple() || Asm.AnalyzeAsmString(Pieces, D.Context, Offset))
    return;
  for (const GCCAsmStmt::AsmStringPiece &Piece : Pieces) {
    if (!Piece.isOperand())
      continue;
    if (Piece.getModifier())
      Cannot("have an operand modifier; a register such as %r1 needs '%%'");
    else if (StringRef(Piece.getString()).starts_with("["))
      Cannot("refer to an operand by name");
  }
}
