//===- AsmStatement.cpp - An asm call, read as PTX ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/AsmStatement.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;
using namespace warpwave;
using mlir::ptx::ScalarType;

static const InlineAsm &getAsm(const CallBase &Call) {
  return *cast<InlineAsm>(Call.getCalledOperand());
}

bool warpwave::isInlinePTX(const CallBase &Call) {
  if (!Call.isInlineAsm())
    return false;
  return none_of(split(getAsm(Call).getConstraintString(), ','),
                 [](StringRef Constraint) {
                   StringRef Code = Constraint.ltrim("=&");
                   return Code == "v" || Code == "s" || Code.starts_with("{");
                 });
}

static std::optional<ScalarType> getRegisterType(StringRef Code) {
  return StringSwitch<std::optional<ScalarType>>(Code)
      .Case("b", ScalarType::Pred)
      .Case("c", ScalarType::B8)
      .Case("h", ScalarType::B16)
      .Case("r", ScalarType::B32)
      .Case("l", ScalarType::B64)
      .Case("q", ScalarType::B128)
      .Case("f", ScalarType::F32)
      .Case("d", ScalarType::F64)
      .Default(std::nullopt);
}

static bool isImmediate(StringRef Code) {
  return Code == "n" || Code == "i" || Code == "C";
}

/// The text of an immediate operand, if its value is known.
static std::optional<std::string> getSplicedText(Value *Operand) {
  if (auto *Integer = dyn_cast<ConstantInt>(Operand))
    return toString(Integer->getValue(), 10,
                    /*Signed=*/Integer->getBitWidth() > 1);
  if (auto *Real = dyn_cast<ConstantFP>(Operand))
    return "0d" +
           utohexstr(bit_cast<uint64_t>(Real->getValue().convertToDouble()),
                     /*LowerCase=*/false, /*Width=*/16);
  // LLVM's helpers refuse Clang's device constants, which the host could
  // change.
  auto *Array = dyn_cast<GlobalVariable>(Operand->stripPointerCasts());
  if (!Array || !Array->isConstant() || !Array->hasInitializer())
    return std::nullopt;
  if (Array->getInitializer()->isNullValue())
    return "";
  auto *Characters = dyn_cast<ConstantDataArray>(Array->getInitializer());
  if (!Characters || !Characters->isString())
    return std::nullopt;
  return Characters->getAsString().split('\0').first.str();
}

/// Undoes Clang's spelling of a template: `$0`, `${0:x}` and `$$`.
static std::string expandTemplate(StringRef Template,
                                  ArrayRef<std::string> Operands) {
  std::string Text;
  while (!Template.empty()) {
    // Clang leaves %% as it is in an asm without operands.
    if (Template.starts_with("$$") || Template.starts_with("%%"))
      Template = Template.drop_front();
    else if (Template.consume_front("$")) {
      StringRef Number = Template.take_while(isDigit);
      if (Template.consume_front("{"))
        std::tie(Number, Template) = Template.split('}');
      else
        Template = Template.drop_front(Number.size());
      // Labels are local to their statement, so %= need not differ.
      unsigned Index;
      bool IsOperand =
          !Number.consumeInteger(10, Index) && Index < Operands.size();
      Text += IsOperand ? Operands[Index] : "0";
      continue;
    }
    Text += Template.front();
    Template = Template.drop_front();
  }
  return Text;
}

Expected<AsmStatement> AsmStatement::read(CallBase &Call) {
  if (!isa<CallInst>(Call))
    return createStringError("'asm goto' is not supported in device code");
  AsmStatement Statement;
  SmallVector<std::string> Spellings;
  SmallVector<Use *> Values;
  auto *Outputs = dyn_cast<StructType>(Call.getType());
  unsigned Argument = 0;
  for (const InlineAsm::ConstraintInfo &Constraint :
       getAsm(Call).ParseConstraints()) {
    if (Constraint.Type == InlineAsm::isClobber)
      continue;
    StringRef Code = Constraint.Codes.front();
    if (Constraint.isIndirect)
      return createStringError(
          "a PTX operand must be a register or a constant");
    unsigned Index = Spellings.size(), Tied;
    Use *Input = Constraint.Type == InlineAsm::isInput
                     ? &Call.getArgOperandUse(Argument++)
                     : nullptr;
    mlir::ptx::AsmOperand &Operand =
        Statement.Operands.emplace_back(mlir::ptx::AsmOperand{ScalarType::B32});
    Spellings.push_back("%" + utostr(Index));
    Values.push_back(nullptr);

    if (!Code.getAsInteger(10, Tied)) {
      Spellings.back() = Spellings[Tied];
      Statement.Operands[Tied].isRead = true;
      Values[Tied] = Input;
      continue;
    }
    if (isImmediate(Code)) {
      std::optional<std::string> Text = getSplicedText(*Input);
      if (!Text)
        return createStringError("operand " + Spellings.back() +
                                 " has the constraint '" + Code +
                                 "', but is not a constant");
      Spellings.back() = *Text;
      continue;
    }
    std::optional<ScalarType> Register = getRegisterType(Code);
    if (!Register)
      return createStringError("'" + Code + "' is not a PTX constraint");
    Type *Ty = Input     ? Input->get()->getType()
               : Outputs ? Outputs->getElementType(Index)
                         : Call.getType();
    Operand = {*Register, /*isRead=*/Input != nullptr, /*isWritten=*/!Input,
               /*isPointer=*/Ty->isPointerTy() && Register == ScalarType::B64};
    Values.back() = Input;
  }
  copy_if(Values, std::back_inserter(Statement.Inputs), identity());
  Statement.Text = expandTemplate(getAsm(Call).getAsmString(), Spellings);
  return Statement;
}

SmallVector<Value *> AsmStatement::getInputs() const {
  return SmallVector<Value *>(make_pointee_range(Inputs));
}

std::string AsmStatement::getKey() const {
  std::string Key = Text + '\0';
  for (const mlir::ptx::AsmOperand &Operand : Operands)
    Key += {char(Operand.type), char(Operand.isRead), char(Operand.isWritten),
            char(Operand.isPointer)};
  return Key;
}

void warpwave::rewriteAsBarrier(CallBase &Call) {
  const InlineAsm &Old = getAsm(Call);
  SmallVector<std::string> Constraints;
  for (StringRef Constraint : split(Old.getConstraintString(), ',')) {
    StringRef Code = Constraint.ltrim("=&");
    Constraints.push_back(getRegisterType(Code)
                              ? Constraint.drop_back().str() + "v"
                          : isImmediate(Code) ? "X"
                                              : Constraint.str());
  }
  Call.setCalledOperand(InlineAsm::get(
      Old.getFunctionType(), "", join(Constraints, ","), Old.hasSideEffects()));
}

uint64_t warpwave::getSourceCookie(const CallBase &Call, unsigned Line) {
  MDNode *Cookies = Call.getMetadata("srcloc");
  if (!Cookies || Cookies->getNumOperands() == 0)
    return 0;
  unsigned Index = std::clamp(Line, 1u, Cookies->getNumOperands()) - 1;
  return mdconst::extract<ConstantInt>(Cookies->getOperand(Index))
      ->getZExtValue();
}
