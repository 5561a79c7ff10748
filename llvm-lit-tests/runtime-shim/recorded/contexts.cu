// Checks the stack of contexts, primary contexts, and what the two APIs share.
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t > %t.out
// RUN: diff %S/contexts.out %t.out
#include "../Inputs/api.h"

#include <cudaTypedefs.h>
#include <dlfcn.h>
#include <thread>

__device__ int counter = 5;
__global__ void bump() { counter++; }

// A program with declarations of its own may ask for a name without its _v2.
#define FIRST_REVISION(name) ((decltype(&name))dlsym(RTLD_DEFAULT, #name))

static void checkFirstRevisions() {
  CUcontext context, popped;
  OK(cuCtxCreate(&context, nullptr, 0, 0));
  OK(FIRST_REVISION(cuEventDestroy)(makeEvent()));
  OK(FIRST_REVISION(cuStreamDestroy)(makeStream()));
  alignas(4096) static char page[4096];
  OK(FIRST_REVISION(cuMemHostRegister)(page, sizeof page, 0));
  OK(cuMemHostUnregister(page));
  CUlinkState linker;
  char ptx[] = ".version 8.0 .target sm_80 .address_size 64 .entry k() {}";
  OK(FIRST_REVISION(cuLinkCreate)(0, nullptr, nullptr, &linker));
  OK(FIRST_REVISION(cuLinkAddData)(linker, CU_JIT_INPUT_PTX, ptx, sizeof ptx,
                                   "k", 0, nullptr, nullptr));
  OK(cuLinkDestroy(linker));
  OK(FIRST_REVISION(cuCtxPopCurrent)(&popped));
  OK(FIRST_REVISION(cuCtxPushCurrent)(popped));
  TRY(FIRST_REVISION(cuCtxDestroy)(context));
}

int main() {
  CUcontext first, second, primary, seen;
  CUdeviceptr memory;
  CUdevice device;
  unsigned flags;
  int active, value;
  TRY(cuDeviceGet(&device, 0));
  TRY(cuCtxGetCurrent(&seen));
  OK(cuInit(0));
  TRY(cuMemAlloc(&memory, 8));
  TRY(cuCtxGetDevice(&device));
  TRY(cuCtxPopCurrent(&seen));
  TRY(cuCtxPushCurrent(nullptr));
  TRY(cuCtxSynchronize());
  TRY(cuCtxDestroy(nullptr));
  OK(cuDevicePrimaryCtxGetState(0, &flags, &active));
  SHOW(active);
  TRY(cuDevicePrimaryCtxRelease(0));
  TRY(cuCtxCreate(&first, nullptr, 1 << 20, 0));

  OK(cuCtxCreate(&first, nullptr, CU_CTX_SCHED_YIELD, 0));
  OK(cuCtxGetFlags(&flags));
  SHOW(flags);
  OK(cuCtxCreate(&second, nullptr, 0, 0));
  OK(cuCtxSetFlags(CU_CTX_SCHED_SPIN));
  OK(cuCtxGetApiVersion(first, &flags));
  SHOW(flags);
  unsigned long long firstId, secondId;
  OK(cuCtxGetId(first, &firstId));
  OK(cuCtxGetId(nullptr, &secondId));
  SHOW(firstId != secondId);
  OK(cuCtxGetDevice_v2(&device, first));
  OK(cuCtxSynchronize_v2(first));
  TRY(cuCtxDisablePeerAccess(first));

  // The runtime API works in the current context.
  void *pointer;
  OK(cudaMalloc(&pointer, 64));
  OK(cuPointerGetAttribute(&seen, CU_POINTER_ATTRIBUTE_CONTEXT,
                           (CUdeviceptr)pointer));
  SHOW(seen == second);
  CUgreenCtx green;
  cudaStream_t stream = makeStream();
  OK(cuStreamGetCtx(stream, &seen));
  SHOW(seen == second);
  OK(cuStreamGetCtx_v2(stream, &seen, &green));
  OK(cuStreamGetGreenCtx(stream, &green));
  SHOW(green == nullptr);
  std::thread([&] {
    TRY(cuCtxGetCurrent(&seen));
    SHOW(seen == nullptr);
    TRY(cuStreamSynchronize(stream));
    TRY(cuStreamSynchronize(nullptr));
  }).join();
  cudaEvent_t event = makeEvent();
  OK(cuCtxRecordEvent(second, event));
  OK(cuCtxWaitEvent(first, event));
  OK(cuCtxPopCurrent(&seen));
  SHOW(seen == second);
  OK(cuCtxPushCurrent(second));
  OK(cuCtxDestroy(second));
  OK(cuCtxGetCurrent(&seen));
  SHOW(seen == first);
  TRY(cuMemFree((CUdeviceptr)pointer));
  OK(cuCtxSetCurrent(nullptr));
  OK(cuCtxDestroy(first));

  OK(cuDevicePrimaryCtxSetFlags(0, CU_CTX_SCHED_BLOCKING_SYNC));
  OK(cuDevicePrimaryCtxRetain(&primary, 0));
  SHOW(currentContext() == primary);
  OK(cuDevicePrimaryCtxGetState(0, &flags, &active));
  SHOW(flags * 10 + active);
  OK(cuDevicePrimaryCtxRelease(0));
  OK(cuDevicePrimaryCtxGetState(0, &flags, &active));
  SHOW(active);

  // A reset frees memory and gives variables their first values.
  OK(cudaSetDevice(0));
  OK(cudaMalloc(&pointer, 64));
  bump<<<1, 1>>>();
  OK(cudaDeviceReset());
  OK(cuDevicePrimaryCtxGetState(0, &flags, &active));
  SHOW(active);
  TRY(cuMemAlloc(&memory, 8));
  TRY(cudaFree(pointer));
  bump<<<1, 1>>>();
  OK(cudaMemcpyFromSymbol(&value, counter, 4));
  SHOW(value);
  OK(cudaGetDevice(&value));
  OK(cuDevicePrimaryCtxReset(0));

  void *function;
  CUdriverProcAddressQueryResult outcome;
  OK(cuGetProcAddress("cuMemAlloc", &function, 12000, 0, &outcome));
  OK(cudaFree(nullptr));
  TRY(((decltype(&cuMemAlloc))function)(&memory, 8));
  TRY(cuGetProcAddress("cuNothing", &function, 12000, 0, &outcome));
  SHOW(outcome * 10 + !!function);
  TRY(cuGetProcAddress("cuMemAlloc_v2", &function, 12000, 0, &outcome));
  SHOW(outcome);
  TRY(cuGetProcAddress("cuMemAlloc", &function, 99000, 0, &outcome));
  OK(cuGetProcAddress("cuCtxCreate", &function, 11000, 0, nullptr));
  TRY(((CUresult (*)(CUcontext *, unsigned, CUdevice))function)(&first, 0, 0));
  OK(cuGetProcAddress("cuCtxGetDevice", &function, 12000, 0, nullptr));
  TRY(((decltype(&cuCtxGetDevice))function)(&device));
  cudaDriverEntryPointQueryResult found;
  OK(cudaGetDriverEntryPointByVersion("cuCtxDestroy", &function, 12000, 0,
                                      &found));
  TRY(((decltype(&cuCtxDestroy))function)(first));
  TRY(cudaGetDriverEntryPoint("cuNothing", &function, 0, &found));
  SHOW(found);
  OK(cuGetProcAddress("cuDeviceGet", &function, 2000, 0, nullptr));
  TRY(((PFN_cuDeviceGet_v2000)function)(&device, 99));
  checkFirstRevisions();
}
