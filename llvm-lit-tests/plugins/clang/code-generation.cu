// What the dialect's rules leave in the IR.
// RUN: %device_ir %s | FileCheck %s --implicit-check-not=llvm.global.annotations \
// RUN:   --implicit-check-not=tbaa
// RUN: %host_ir %s | FileCheck %s --check-prefix=HOST \
// RUN:   --implicit-check-not=llvm.global.annotations
// NO-TIDY: needs the plugin

// CHECK: @dynamic = external {{.*}}addrspace(3) global [0 x i8], align 16
extern __shared__ char dynamic[];

// CHECK: define {{.*}} @_Z7boundedILi64EEvPc({{.*}}) #[[BOUNDED:[0-9]+]]
template <int N>
__global__ void __launch_bounds__(2 * N, 4) bounded(char *out) {
  *out = dynamic[0];
}
template __global__ void bounded<64>(char *);

// CHECK-LABEL: define {{.*}} @unrolled(
// CHECK: br {{.*}} !llvm.loop ![[FOUR:[0-9]+]]
// CHECK: br {{.*}} !llvm.loop ![[PLAIN:[0-9]+]]
// HOST-NOT: @unrolled
extern "C" __device__ void unrolled(int *out, int n) {
#pragma unroll 2 * 2
  for (int i = 0; i < n; ++i)
    out[i] = i;
#pragma nv_diag_suppress 20168
#pragma unroll(-1)
  for (int i = 0; i < n; ++i)
    out[i] += i;
}

// CHECK-LABEL: define {{.*}} @forced(
// CHECK: ret i32 7
#pragma clang force_cuda_host_device begin
extern "C" int forced() { return 7; }
#pragma clang force_cuda_host_device end
__global__ void useForced(int *out) { *out = forced(); }

// Each side gets a function that stops in place of one of the other side.
int setting();
struct Popcount {
  __device__ int operator()(int v) const { return __popc(v); }
};
#pragma nv_exec_check_disable
template <class F> __host__ __device__ int either(F f, int v) {
  return v ? f(v) : setting();
}
__global__ void kernel(int *out) { *out = either(Popcount(), *out); }
int onHost() { return either(Popcount(), 0); }

// CHECK-LABEL: define {{.*}} @_Z7settingv(
// CHECK: asm sideeffect "trap;"
// HOST-LABEL: define linkonce_odr {{.*}} @_ZNK8PopcountclEi(
// HOST: call void @abort()

// CHECK: attributes #[[BOUNDED]] = {{.*}} "amdgpu-flat-work-group-size"="1,128" {{.*}}-real-true16
// CHECK-DAG: ![[FOUR]] = distinct !{![[FOUR]], !{{[0-9]+}}, ![[COUNT:[0-9]+]]}
// CHECK-DAG: ![[COUNT]] = !{!"llvm.loop.unroll.count", i32 4}
// CHECK-DAG: ![[PLAIN]] = distinct !{![[PLAIN]], !{{[0-9]+}}}
