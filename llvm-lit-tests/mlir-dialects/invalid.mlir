// The verifier holds each op to its forms.
//
// RUN: warpwave-opt %s --split-input-file --verify-diagnostics

llvm.func @f(%a: i32, %l: i64) {
  // expected-error @below {{has no form with these modifiers}}
  %d = ptx.int op(add) sat ty(u32) (%a, %a) : (i32, i32) -> i32
  llvm.return
}

// -----
llvm.func @f(%a: i32, %l: i64) {
  // expected-error @below {{needs 'b' to have type i32}}
  %d = ptx.int op(add) ty(u32) (%a, %l) : (i32, i64) -> i32
  llvm.return
}

// -----
llvm.func @f(%a: i32, %l: i64) {
  // expected-error @below {{needs 'd' to have type i64}}
  %d = ptx.mad part(wide) ty(u32) (%a, %a, %l) : (i32, i32, i64) -> i32
  llvm.return
}

// -----
llvm.func @f(%a: i32, %l: i64) {
  // expected-error @below {{needs operand 'c'}}
  %d = ptx.mad part(hi) sat ty(s32) (%a, %a) : (i32, i32) -> i32
  llvm.return
}

// -----
llvm.func @f(%a: i32, %l: i64) {
  // expected-error @below {{expected one of: add sub}}
  %d = ptx.int op(pow) ty(u32) (%a, %a) : (i32, i32) -> i32
  llvm.return
}

// -----
llvm.func @f(%a: i32, %l: i64) {
  // expected-error @below {{needs 'table' to be a constant}}
  %d:2 = ptx.lop3 (%a, %a, %a, %a) : (i32, i32, i32, i32) -> (i32, i1)
  llvm.return
}

// -----
llvm.func @f(%a: i32, %l: i64) {
  // expected-error @below {{has too many operands}}
  ptx.bar (%a, %a) : (i32, i32) -> ()
  llvm.return
}
