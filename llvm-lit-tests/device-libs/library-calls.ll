; Checks which calls of Clang's builtins go to the device libraries.
; RUN: opt -load-pass-plugin=%toolkit/lib64/warpwave/WarpwavePasses.so \
; RUN:   -passes=warpwave-library-calls -S %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

declare double @erf(double)
declare float @erff(float)
declare float @tgammaf(float)

define void @calls(float %f, double %d) {
  ; CHECK: call float @__ocml_sin_f32(float %f)
  call float @llvm.sin.f32(float %f)
  ; CHECK-NEXT: call double @__ocml_pow_f64(double %d, double %d)
  call double @llvm.pow.f64(double %d, double %d)

  ; A C name may end in f without being the float version.
  ; CHECK-NEXT: call double @__ocml_erf_f64(double %d)
  call double @erf(double %d)
  ; CHECK-NEXT: call float @__ocml_erf_f32(float %f)
  call float @erff(float %f)
  ; CHECK-NEXT: call float @__warpwave_tgamma_f32(float %f)
  call float @tgammaf(float %f)

  ; The back end handles these.
  ; CHECK-NEXT: call afn float @llvm.sin.f32(float %f)
  call afn float @llvm.sin.f32(float %f)
  ; CHECK-NEXT: call float @llvm.floor.f32(float %f)
  call float @llvm.floor.f32(float %f)

  ; CHECK-NEXT: call void @__warpwave_trap()
  call void @llvm.trap()
  ret void
}
