// Checks PTX f16, f16x2, bf16 and bf16x2 arithmetic and comparisons on edge-
// case operands.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/ptx-half-bfloat.out -
// RUN: nvcc -G -I%support %s -o %t && %run %t | diff %S/ptx-half-bfloat.out -

#include "Inputs/forms.h"

// The lines are labels of the recorded output, too.
// clang-format off
PTX2(F16, F16, F16, "add.rn.f16 %0, %1, %2;")
PTX2(F16, F16, F16, "sub.rn.f16 %0, %1, %2;")
PTX2(F16, F16, F16, "mul.rn.f16 %0, %1, %2;")
PTX2(F16, F16, F16, "add.rn.ftz.f16 %0, %1, %2;")
PTX2(F16, F16, F16, "mul.rn.sat.f16 %0, %1, %2;")
PTX2(F16, F16, F16, "min.f16 %0, %1, %2;")
PTX2(F16, F16, F16, "max.NaN.f16 %0, %1, %2;")
PTX3(F16, F16, F16, F16, "fma.rn.f16 %0, %1, %2, %3;")
PTX3(F16, F16, F16, F16, "fma.rn.sat.f16 %0, %1, %2, %3;")
PTX3(F16, F16, F16, F16, "fma.rn.relu.f16 %0, %1, %2, %3;")
PTX1(F16, F16, "neg.f16 %0, %1;")
PTX1(F16, F16, "abs.f16 %0, %1;")
PTX2(F16X2, F16X2, F16X2, "add.rn.f16x2 %0, %1, %2;")
PTX2(F16X2, F16X2, F16X2, "mul.rn.f16x2 %0, %1, %2;")
PTX2(F16X2, F16X2, F16X2, "sub.rn.sat.f16x2 %0, %1, %2;")
PTX2(F16X2, F16X2, F16X2, "max.f16x2 %0, %1, %2;")
PTX2(F16X2, F16X2, F16X2, "min.NaN.f16x2 %0, %1, %2;")
PTX3(F16X2, F16X2, F16X2, F16X2, "fma.rn.f16x2 %0, %1, %2, %3;")
PTX3(F16X2, F16X2, F16X2, F16X2, "fma.rn.ftz.f16x2 %0, %1, %2, %3;")
PTX2(F16X2, F16X2, F16X2, "set.lt.f16x2.f16x2 %0, %1, %2;")
PTX2(F16X2, F16X2, F16X2, "set.neu.f16x2.f16x2 %0, %1, %2;")
PTX2(I32, F16X2, F16X2, "set.ge.u32.f16x2 %0, %1, %2;")
PTX2(I32, F16, F16, "{ .reg .pred p; setp.le.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }")
PTX2(I32, F16, F16, "{ .reg .pred p; setp.gtu.f16 p, %1, %2; selp.u32 %0, 1, 0, p; }")
PTX3(BF16, BF16, BF16, BF16, "fma.rn.bf16 %0, %1, %2, %3;")
PTX3(BF16, BF16, BF16, BF16, "fma.rn.relu.bf16 %0, %1, %2, %3;")
PTX2(BF16, BF16, BF16, "min.bf16 %0, %1, %2;")
PTX2(BF16, BF16, BF16, "max.NaN.bf16 %0, %1, %2;")
PTX1(BF16, BF16, "neg.bf16 %0, %1;")
PTX3(BF16X2, BF16X2, BF16X2, BF16X2, "fma.rn.bf16x2 %0, %1, %2, %3;")
PTX2(BF16X2, BF16X2, BF16X2, "max.bf16x2 %0, %1, %2;")
PTX1(BF16X2, BF16X2, "abs.bf16x2 %0, %1;")
// clang-format on

int main() {
  for (const Form &form : forms)
    form.run();
  return 0;
}
