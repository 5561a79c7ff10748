; The index of a wave, and a shuffle from one lane, go to scalar registers.
; RUN: opt -load-pass-plugin=%toolkit/lib64/warpwave/WarpwavePasses.so -passes=warpwave-uniform \
; RUN:   -pass-remarks=warpwave-uniform -S %s 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK --implicit-check-not=remark: < %t

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @warpIndex(
; CHECK: [[SCALAR:%.*]] = call {{.*}}@llvm.amdgcn.readfirstlane.i32(i32 %warp)
; CHECK-NOT: readfirstlane
; CHECK: store volatile i32 [[SCALAR]]
; REMARK: remark: {{.*}}the same index, so it is kept in a scalar register
define amdgpu_kernel void @warpIndex(ptr addrspace(1) %out, i32 %any) #0 !reqd_work_group_size !0 {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %block = call i32 @llvm.amdgcn.workgroup.id.x()
  %start = mul i32 %block, 96
  %thread = add i32 %start, %x
  %warp = lshr i32 %thread, 5
  %half = lshr i32 %thread, 4
  %shifted = add i32 %any, %x
  %straddles = lshr i32 %shifted, 5
  store volatile i32 %warp, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @twoWarpsToAWave(
; CHECK-NOT: readfirstlane
define amdgpu_kernel void @twoWarpsToAWave() #1 !reqd_work_group_size !0 {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %warp = lshr i32 %x, 5
  ret void
}

; CHECK-LABEL: @warpsSpanRows(
; CHECK-NOT: readfirstlane
define amdgpu_kernel void @warpsSpanRows() #0 !reqd_work_group_size !1 {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %warp = lshr i32 %x, 5
  ret void
}

; CHECK-LABEL: @unknownShape(
; CHECK-NOT: readfirstlane
; CHECK: [[LANE:%.*]] = lshr i32 %address, 2
; CHECK: @llvm.amdgcn.readlane.i32(i32 %x, i32 [[LANE]])
; CHECK: %many = call i32 @llvm.amdgcn.ds.bpermute
; REMARK: remark: {{.*}}the same result of this shuffle
define amdgpu_kernel void @unknownShape(i32 %address) #0 {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %warp = lshr i32 %x, 5
  %one = call i32 @llvm.amdgcn.ds.bpermute(i32 %address, i32 %x)
  %many = call i32 @llvm.amdgcn.ds.bpermute(i32 %x, i32 %x)
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { "target-cpu"="gfx90a" }

!0 = !{i32 96, i32 1, i32 1}
!1 = !{i32 48, i32 2, i32 1}
