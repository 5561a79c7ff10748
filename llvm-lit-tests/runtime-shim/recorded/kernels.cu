// Checks function attributes, occupancy, every way to launch, and libraries.
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t > %t.out
// RUN: nvcc -I%support %s -lcuda -DDRIVER -o %t && %run %t %t >> %t.out
// RUN: diff %S/kernels.out %t.out
#include "../Inputs/api.h"

extern "C" __global__ void __launch_bounds__(256)
    store(char tag, int *to, double value) {
  __shared__ int words[256];
  words[threadIdx.x] = tag + value;
  __syncthreads();
  *to = words[blockDim.x - 1] + gridDim.x;
}
static void notAKernel() {}
static size_t eightPerThread(int threads) { return 8 * threads; }

static const char ptx[] = R"(.version 7.0
.target sm_80
.address_size 64
.visible .global .align 4 .u32 total = 3;
.visible .entry add(.param .u32 amount) {
  .reg .b32 %r;
  ld.param.u32 %r, [amount];
  red.global.add.u32 [total], %r;
  ret;
})";

static void checkLibrary(const std::string &path) {
  cudaLibrary_t library;
  cudaKernel_t kernel, listed;
  unsigned count;
  int *total, amount = 4;
  size_t size;
  void *arguments[] = {&amount};
  TRY(API(LibraryLoadFromFile)(&library, "/no/such/file", nullptr, nullptr, 0,
                               nullptr, nullptr, 0));
  FILE *file = fopen(path.c_str(), "w");
  fputs(ptx, file);
  fclose(file);
  OK(API(LibraryLoadFromFile)(&library, path.c_str(), nullptr, nullptr, 0,
                              nullptr, nullptr, 0));
  OK(API(LibraryUnload)(library));
  OK(API(LibraryLoadData)(&library, ptx, nullptr, nullptr, 0, nullptr, nullptr,
                          0));
  OK(API(LibraryGetKernelCount)(&count, library));
  SHOW(count);
  OK(API(LibraryEnumerateKernels)(&listed, 1, library));
  TRY(API(LibraryGetKernel)(&kernel, library, "absent"));
  OK(API(LibraryGetKernel)(&kernel, library, "add"));
  SHOW(kernel == listed);
  TRY(API(LibraryGetManaged)(&total, &size, library, "total"));
  OK(API(LibraryGetGlobal)(&total, &size, library, "total"));
  OK(cudaLaunchKernel(kernel, 1, 2, arguments));
  SHOW(valueAt(total));
#ifdef DRIVER
  CUlibrary owner;
  CUmodule module, parent;
  CUfunction function, first;
  const char *name;
  size_t offset;
  OK(cuKernelGetLibrary(&owner, kernel));
  SHOW(owner == library);
  OK(cuKernelGetName(&name, kernel));
  puts(name);
  OK(cuKernelGetParamInfo(kernel, 0, &offset, &size));
  SHOW(size);
  OK(cuKernelSetCacheConfig(kernel, CU_FUNC_CACHE_PREFER_L1, 0));
  OK(cuKernelSetAttribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 100,
                          kernel, 0));
  OK(cuKernelGetAttribute(
      &amount, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, kernel, 0));
  SHOW(amount);
  OK(cuKernelGetFunction(&function, kernel));
  OK(cuLibraryGetModule(&module, library));
  OK(cuFuncGetModule(&parent, function));
  SHOW(parent == module);
  OK(cuModuleGetFunctionCount(&count, module));
  OK(cuModuleEnumerateFunctions(&first, count, module));
  SHOW(first == function);
  TRY(cuModuleUnload(module));
  CUfunctionLoadingState state;
  CUmoduleLoadingMode mode;
  OK(cuFuncLoad(function));
  OK(cuFuncIsLoaded(&state, function));
  OK(cuModuleGetLoadingMode(&mode));
  SHOW(state * 10 + mode);
  OK(cuModuleLoad(&module, path.c_str()));
  TRY(cuModuleGetGlobal(nullptr, nullptr, module, "total"));
  TRY(cuModuleGetFunction(&function, module, nullptr));
  TRY(cuModuleGetFunction(&function, nullptr, "add"));
  OK(cuModuleUnload(module));
  TRY(cuModuleUnload(nullptr));
  TRY(cuModuleLoad(&module, "/no/such/file"));
  TRY(cuModuleLoadData(&module, nullptr));
  TRY(cuModuleLoadData(&module, "neither PTX nor a cubin"));
  TRY(cuModuleLoadData(&module, ""));
  TRY(cuModuleLoadData(&module, std::string(ptx, 150).c_str()));
#else
  TRY(cudaKernelSetAttributeForDevice(
      kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, 100, 0));
  TRY(cudaLaunchKernel(kernel, 1, 1, arguments, 101));
#endif
  OK(API(LibraryUnload)(library));
}

int main(int, char **commandLine) {
  Buffer<int> result(1);
  char tag = 1;
  double value = 20;
  void *arguments[] = {&tag, &result.ptr, &value};
  const char *name;
  size_t offset, size;
  int blocks, threads;
  cudaLaunchAttribute cooperative = {cudaLaunchAttributeCooperative};
  cooperative.val.cooperative = 1;
#ifdef DRIVER
  CUfunction kernel;
  OK(cudaGetFuncBySymbol(&kernel, (void *)store));
  for (int which : {0, 1, 8, 9}) {
    OK(cuFuncGetAttribute(&blocks, CUfunction_attribute(which), kernel));
    SHOW(blocks);
  }
  TRY(cuFuncGetAttribute(&blocks, CUfunction_attribute(99), kernel));
  TRY(cuLaunchKernel(nullptr, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments,
                     nullptr));
  TRY(cuLaunchKernel(kernel, 0, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  TRY(cuLaunchKernel(kernel, 1, 1, 1, 257, 1, 1, 0, nullptr, arguments,
                     nullptr));
  TRY(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, nullptr));
  TRY(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments,
                     arguments));
  TRY(cuLaunchCooperativeKernel(kernel, 1 << 20, 1, 1, 256, 1, 1, 0, nullptr,
                                arguments));
  OK(cuLaunchCooperativeKernel(kernel, 2, 1, 1, 32, 1, 1, 0, nullptr,
                               arguments));
  SHOW(result.read()[0]);
  CUlaunchConfig config = {
      3, 1, 1, 32, 1, 1, 0, nullptr, (CUlaunchAttribute *)&cooperative, 1};
  OK(cuLaunchKernelEx(&config, kernel, arguments, nullptr));
  OK(cuOccupancyMaxPotentialBlockSize(&blocks, &threads, kernel, nullptr, 0,
                                      0));
  SHOW(threads);
  OK(cuOccupancyMaxPotentialBlockSizeWithFlags(&blocks, &threads, kernel,
                                               eightPerThread, 0, 128, 0));
#else
  const void *kernel = (void *)store;
  cudaFuncAttributes attributes;
  cudaKernel_t handle;
  OK(cudaFuncGetAttributes(&attributes, store));
  printf("%d %zu %d %d %d\n", attributes.maxThreadsPerBlock,
         attributes.sharedSizeBytes, attributes.maxDynamicSharedSizeBytes,
         attributes.preferredShmemCarveout, attributes.ptxVersion);
  TRY(cudaFuncGetAttributes(&attributes, notAKernel));
  TRY(cudaFuncGetAttributes(&attributes, nullptr));
  TRY(cudaFuncGetAttributes(nullptr, store));
  TRY(cudaLaunchKernel(notAKernel, 1, 1, nullptr));
  TRY(cudaLaunchKernel(nullptr, 1, 1, nullptr, 0, nullptr));
  TRY(cudaGetKernel(&handle, notAKernel));
  TRY(cudaLaunchCooperativeKernel(store, 1 << 20, 256, arguments));
  OK(cudaGetKernel(&handle, store));
  OK(cudaLaunchKernel(handle, 2, 32, arguments));
  SHOW(result.read()[0]);
  cudaLaunchConfig_t config = {3, 32, 0, nullptr, &cooperative, 1};

  OK(cudaLaunchKernelExC(&config, kernel, arguments));
  OK(cudaLaunchKernelEx(&config, store, 1, result.ptr, 20));
  OK(cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, store));
  SHOW(threads);
  OK(cudaOccupancyMaxPotentialBlockSizeVariableSMem(&blocks, &threads, store,
                                                    eightPerThread, 128));
#endif
  SHOW(threads);
  SHOW(result.read()[0]);
  OK(API(FuncGetName)(&name, kernel));
  puts(name);
  OK(API(FuncGetParamInfo)(kernel, 2, &offset, &size));
  SHOW(offset * 100 + size);
  TRY(API(FuncGetParamInfo)(kernel, 3, &offset, &size));
  TRY(API(FuncSetCacheConfig)(kernel, cudaFuncCachePreferShared));
  TRY(API(FuncSetSharedMemConfig)(kernel, cudaSharedMemBankSizeFourByte));
  TRY(API(FuncSetAttribute)(
      kernel, cudaFuncAttributePreferredSharedMemoryCarveout, 101));
  TRY(API(FuncSetAttribute)(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                            1 << 20));
  TRY(API(FuncSetAttribute)(kernel, cudaFuncAttribute(0), 1));
  OK(API(OccupancyMaxActiveBlocksPerMultiprocessor)(&blocks, kernel, 256, 0));
  SHOW(blocks > 1);
  TRY(API(OccupancyMaxActiveBlocksPerMultiprocessor)(&blocks, kernel, 0, 0));
  TRY(API(OccupancyMaxActiveBlocksPerMultiprocessor)(&blocks, kernel, 2048, 0));
  SHOW(blocks);
  TRY(API(OccupancyMaxActiveBlocksPerMultiprocessorWithFlags)(&blocks, kernel,
                                                              32, 50000, 0));
  SHOW(blocks);
  OK(API(OccupancyAvailableDynamicSMemPerBlock)(&size, kernel, 4, 64));
  OK(API(OccupancyMaxActiveBlocksPerMultiprocessor)(&blocks, kernel, 64, size));
  SHOW(size > 0 && blocks >= 4);
  checkLibrary(commandLine[1] + std::string(".ptx"));
}
