// Every PTX constraint, braces and single percent signs reach the IR, also in
// code that Clang parses twice.
// RUN: %device_ir %s | FileCheck %s
// NO-TIDY: needs the plugin

struct Runner {
  template <class F> __device__ explicit Runner(F f) { f(); }
};

// CHECK-LABEL: define {{.*}} @constraints(
// CHECK: asm "{ op $0, $1, $2, $3, $4, $5, $6, $7; }", "=r,h,l,q,f,d,n,C"
// CHECK: asm sideeffect "mov.u32 $0, %laneid; %clock", "=r,~{memory}"
// CHECK: asm sideeffect "mov.u32 a, %tid.x;", ""
extern "C" __device__ void constraints(int r, short h, long l, __int128 q,
                                       float f, double d) {
  asm("{ op %0, %1, %2, %3, %4, %5, %6, %7; }"
      : "=r"(r)
      : "h"(h), "l"(l), "q"(q), "f"(f), "d"(d), "n"(1), "C"(".rn"));
  asm volatile("mov.u32 %0, %laneid;"
               " %%clock"
               : "=r"(r)::"memory");
  asm volatile("mov.u32 a, %tid.x;");
}

// Clang first tries to read this statement as a declaration.
// CHECK: asm "add.u32 $0, %warpid, $1; $2", "=r,r,r"
__device__ void tentative(int r) {
  Runner(runner)([&] {
    asm("add.u32 %0, %warpid, %1; %2" : "=r"(r) : "r"(1) "r"(2));
  });
}
