//===- EnumBase.td - Enums of PTX modifiers ----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ENUMBASE_TD
#define PTX_ENUMBASE_TD

include "mlir/IR/EnumAttr.td"

// The C++ name of a word: "rn" is Rn and "tid.x" is Tid_x.
class PTX_Enumerator<string word> {
  string name = !toupper(!substr(word, 0, 1)) #
                !subst(".", "_", !subst("::", "_", !substr(word, 1)));
}

// Modifiers that exclude each other, spelled as in PTX but without the dot.
class PTX_Enum<string name, string summary, list<string> spellings>
    : I32Enum<name, summary,
              !foreach(i, !range(spellings),
                       I32EnumCase<PTX_Enumerator<spellings[i]>.name, i,
                                   spellings[i]>)> {
  let cppNamespace = "::mlir::ptx";
  list<string> words = spellings;
}

#endif // PTX_ENUMBASE_TD
