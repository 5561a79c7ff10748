// Checks loading a hand-written PTX module with the driver API, its globals,
// and both ways of passing arguments.
// RUN: nvcc -I%support -lcuda %s -o %t && %run %t | diff %S/driver-ptx-module.out -

#include "support.h"
#include <cuda.h>

inline void status(const char *label, CUresult result) {
  const char *name = "unknown";
  cuGetErrorName(result, &name);
  printf("%s: %s\n", label, name);
}

template <class T> std::vector<T> fetch(CUdeviceptr from, size_t n) {
  std::vector<T> v(n);
  CHECK(cuMemcpyDtoH(v.data(), from, n * sizeof(T)));
  return v;
}

static const char source[] = R"(
.version 7.1
.target sm_80
.address_size 64

.visible .global .align 4 .u32 launches = 40;
.visible .const .align 4 .u32 steps[4] = {1, 10, 100, 1000};
.extern .shared .align 4 .b8 staging[];

.func (.param .b32 result) square(.param .b32 value)
{
  .reg .b32 %v;
  ld.param.b32 %v, [value];
  mul.lo.s32 %v, %v, %v;
  st.param.b32 [result], %v;
  ret;
}

// Reverses each block's elements, squares them, and adds a step and the two fields of a struct.
.visible .entry transform(.param .u64 data, .param .u32 n, .param .align 4 .b8 extra[8])
.maxntid 128, 1, 1
{
  .reg .pred %p;
  .reg .b32 %r<12>;
  .reg .b64 %rd<5>;
  mov.u32 %r0, %tid.x;
  mov.u32 %r1, %ntid.x;
  mov.u32 %r2, %ctaid.x;
  mad.lo.u32 %r3, %r2, %r1, %r0;
  ld.param.u64 %rd0, [data];
  cvta.to.global.u64 %rd0, %rd0;
  mad.wide.u32 %rd1, %r3, 4, %rd0;
  ld.global.u32 %r4, [%rd1];
  mov.u32 %r5, staging;
  mad.lo.u32 %r6, %r0, 4, %r5;
  st.shared.u32 [%r6], %r4;
  bar.sync 0;
  ld.param.u32 %r7, [n];
  setp.ge.u32 %p, %r3, %r7;
  @%p bra DONE;
  sub.u32 %r6, %r1, %r0;
  mad.lo.u32 %r6, %r6, 4, %r5;
  ld.shared.u32 %r4, [%r6+-4];
  {
    .param .b32 in;
    .param .b32 out;
    st.param.b32 [in], %r4;
    call (out), square, (in);
    ld.param.b32 %r4, [out];
  }
  and.b32 %r8, %r0, 3;
  mov.u64 %rd2, steps;
  mad.wide.u32 %rd2, %r8, 4, %rd2;
  ld.const.u32 %r9, [%rd2];
  ld.param.s16 %r10, [extra];
  ld.param.s32 %r11, [extra+4];
  add.s32 %r4, %r4, %r9;
  mad.lo.s32 %r4, %r10, %r11, %r4;
  st.global.u32 [%rd1], %r4;
  setp.eq.u32 %p, %r3, 0;
  @%p red.global.add.u32 [launches], 1;
DONE:
  ret;
}
)";

struct Extra {
  short factor;
  int amount;
};

int main() {
  CUdevice device;
  CUcontext context;
  CUmodule module, rejected;
  CUfunction transform, missing;
  CHECK(cuInit(0));
  CHECK(cuDeviceGet(&device, 0));
  CHECK(cuDevicePrimaryCtxRetain(&context, device));
  CHECK(cuCtxSetCurrent(context));
  CHECK(cuModuleLoadData(&module, source));
  CHECK(cuModuleGetFunction(&transform, module, "transform"));
  status("a missing function", cuModuleGetFunction(&missing, module, "absent"));
  int limit;
  CHECK(cuFuncGetAttribute(&limit, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
                           transform));
  printf("thread limit from .maxntid: %d\n", limit);

  std::vector<int> input = pattern<int>(192, 29, -30, 30);
  CUdeviceptr data, global;
  size_t size;
  CHECK(cuMemAlloc(&data, 192 * 4));
  CHECK(cuMemcpyHtoD(data, input.data(), 192 * 4));
  unsigned n = 180;
  Extra extra = {-3, 7};
  void *args[] = {&data, &n, &extra};
  CHECK(cuLaunchKernel(transform, 2, 1, 1, 96, 1, 1, 96 * 4, nullptr, args,
                       nullptr));
  show("arguments as an array", fetch<int>(data, 192));

  CHECK(cuModuleGetGlobal(&global, &size, module, "steps"));
  printf("size of steps: %zu\n", size);
  CHECK(cuMemsetD32(global + 4, 5, 2));
  CHECK(cuMemsetD16(data, 0, 100));
  struct {
    CUdeviceptr data;
    unsigned n;
    Extra extra;
  } packed = {data, 64, {2, 50}};
  size = 20;
  void *options[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &packed,
                     CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_END};
  CHECK(cuLaunchKernel(transform, 3, 1, 1, 64, 1, 1, 64 * 4, nullptr, nullptr,
                       options));
  show("arguments as one buffer", fetch<int>(data, 192));
  CHECK(cuModuleGetGlobal(&global, &size, module, "launches"));
  printf("launches: %d\n", fetch<int>(global, 1)[0]);
  status("a missing global",
         cuModuleGetGlobal(&global, &size, module, "absent"));

  char log[1024] = "";
  CUjit_option keys[] = {CU_JIT_ERROR_LOG_BUFFER,
                         CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *values[] = {log, (void *)sizeof log};
  status("PTX with a mistake",
         cuModuleLoadDataEx(&rejected,
                            ".version 7.1\n.target sm_80\n.address_size 64\n"
                            ".entry k() { add.s32 %a, %b, 1; }\n",
                            2, keys, values));
  printf("the error log has text: %d\n", log[0] != 0);
  CHECK(cuMemFree(data));
  status("unloading", cuModuleUnload(module));
  CHECK(cuDevicePrimaryCtxRelease(device));
  return 0;
}
