; Operands can be hidden in vectors that are no legal type.
;
; RUN: opt -load-pass-plugin=%toolkit/lib64/warpwave/WarpwavePasses.so \
; RUN:   -passes=warpwave-hide-operands %s | llc -mcpu=%chip | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: {{^}}three:
; CHECK: v_{{pk_add|sub}}_f16
define <3 x half> @three(<3 x half> %x) {
  %negated = fsub <3 x half> zeroinitializer, %x
  ret <3 x half> %negated
}

; CHECK-LABEL: {{^}}one:
; CHECK: v_sub_f32
define <1 x float> @one(<1 x float> %x) {
  %negated = fsub <1 x float> zeroinitializer, %x
  ret <1 x float> %negated
}
