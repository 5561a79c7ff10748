//===- PTXBase.td - The ptx dialect and its op class -------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An op's record is all that the PTX parser, the verifier, the printer and the
// ISA table know of an instruction. docs/adding-an-instruction.md describes the
// notation of its forms.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_BASE_TD
#define PTX_BASE_TD

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "warpwave/Dialect/PTX/PTXEnums.td"

def PTX_Dialect : Dialect {
  let name = "ptx";
  let cppNamespace = "::mlir::ptx";
  let summary = "NVIDIA's PTX instructions in SSA form";
  let description = [{
    Each op is a PTX instruction, with its modifiers as attributes. Functions,
    branches, constants and variables are those of the `llvm` dialect.
  }];
  let dependentDialects = ["::mlir::LLVM::LLVMDialect"];
  let extraClassDeclaration = [{
    const InstructionSet &getInstructionSet() const { return instructions; }

    template <typename... Ops> void addInstructions(::llvm::StringRef family) {
      addOperations<Ops...>();
      (instructions.add(Ops::getRecord(), family, getContext()), ...);
    }

  private:
    InstructionSet instructions;
  }];
}

//===----------------------------------------------------------------------===//
// Fields: an op's operands, results and attributes
//===----------------------------------------------------------------------===//

// Mirrors the C++ struct Field.
class PTX_Field<string kind, string words = ""> {
  string fieldKind = kind;
  string fieldWords = words;
}

// The forms give each value its exact type.
def PTX_Value : Type<CPred<"true">, "register value">;
def In : Type<PTX_Value.predicate, PTX_Value.summary>, PTX_Field<"Operand">;
def OptIn : Optional<PTX_Value>, PTX_Field<"OptionalOperand">;
defvar Out = PTX_Value;

// One of the words of an enum.
class Mod<PTX_Enum info>
    : Attr<CPred<"::mlir::ptx::isEnumerator($_self, " # !size(info.words) #
        ")">,
           info.summary>,
      PTX_Field<"Enum", !interleave(info.words, " ")> {
  let storageType = "::mlir::IntegerAttr";
  let returnType = "::mlir::ptx::" # info.className;
  let convertFromStorage = "static_cast<" # returnType # ">($_self.getInt())";
  let constBuilderCall = "$_builder.getI32IntegerAttr(static_cast<int>($0))";
}
class OptMod<PTX_Enum info>
    : OptionalAttr<Mod<info>>, PTX_Field<"Enum", !interleave(info.words, " ")>;

// A word that is there or not.
def Flag : Attr<UnitAttr.predicate, "flag">, PTX_Field<"Flag"> {
  let storageType = UnitAttr.storageType;
  let returnType = UnitAttr.returnType;
  let convertFromStorage = UnitAttr.convertFromStorage;
  let constBuilderCall = UnitAttr.constBuilderCall;
  let defaultValue = UnitAttr.defaultValue;
  let isOptional = true;
}

// An operand's suffix, such as the h0 of `a.h0`, that matches a regex.
class Selector<string regex>
    : OptionalAttr<StrAttr>, PTX_Field<"Selector", regex>;

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

// The threads of a warp or block run the op together. It stays an opaque call
// until inlining and unrolling have shown which of its operands are constant.
def Collective : NativeOpTrait<"Collective"> {
  let cppNamespace = "::mlir::ptx";
}

// A collective op that exchanges registers and touches no memory.
def RegistersOnly : NativeOpTrait<"RegistersOnly"> {
  let cppNamespace = "::mlir::ptx";
}

class PTX_FieldInit<string name, PTX_Field info> {
  string text = "{\"" # name # "\", Field::" # info.fieldKind # ", \"" #
                info.fieldWords # "\"}";
}

class PTX_Op<string mnemonic, string brief, list<Trait> traits = []>
    : Op<PTX_Dialect, mnemonic, traits> {
  // Every legal way to write the instruction.
  list<string> forms = [];
  // How the op is emulated, if AMD has no instruction or short sequence for it.
  string emulation = "";
  // What the summary and the forms leave unsaid.
  string details = "";
  // The anchor of the instruction's section in the PTX ISA manual.
  string section = "instruction-set";

  let summary = brief;
  let description = !if(!empty(details), "", details # "\n\n") #
      "```\n" # !interleave(forms, "\n") # "\n```\n\n[PTX ISA]" #
      "(https://docs.nvidia.com/cuda/parallel-thread-execution/#" # section #
      ")";

  let skipDefaultBuilders = true;
  let builders = [
    OpBuilder<(ins "::mlir::TypeRange":$types, "::mlir::ValueRange":$operands,
                   "::llvm::ArrayRef<::mlir::NamedAttribute>":$attributes), [{
      $_state.addTypes(types);
      $_state.addOperands(operands);
      $_state.addAttributes(attributes);
    }]>
  ];
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;

  list<string> fieldInits = !listconcat(
      !foreach(i, !range(!size(arguments)),
               PTX_FieldInit<!getdagname(arguments, i),
                             !getdagarg<PTX_Field>(arguments, i)>.text),
      !foreach(i, !range(!size(results)),
               "{\"" # !getdagname(results, i) # "\", Field::Result, \"\"}"));

  let extraClassDeclaration = "static const InstructionRecord &getRecord();";
  let extraClassDefinition = [{
    const InstructionRecord &$cppClass::getRecord() {
      static const std::initializer_list<Field> fields = {
          }] # !interleave(fieldInits, ", ") # [{};
      static const std::initializer_list<const char *> forms = {
          "}] # !interleave(forms, "\", \"") # [{"};
      static const InstructionRecord record = {getOperationName(), fields,
                                               forms, "}] # emulation # [{"};
      return record;
    }
    ParseResult $cppClass::parse(OpAsmParser &parser, OperationState &state) {
      return parseInstruction(parser, state);
    }
    void $cppClass::print(OpAsmPrinter &printer) {
      printInstruction(printer, *this);
    }
    LogicalResult $cppClass::verify() { return verifyInstruction(*this); }
  }];
}

#endif // PTX_BASE_TD
