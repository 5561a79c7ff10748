// Checks what devices say of themselves, their limits and their settings.
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t > %t.out
// RUN: nvcc -I%support %s -lcuda -DDRIVER -o %t && %run %t %t >> %t.out
// RUN: diff %S/devices.out %t.out
#include "../Inputs/api.h"
#include <cudaProfiler.h>
#include <cuda_profiler_api.h>

int main() {
  currentContext();
  int value = 0, count = 0, other = 0;
  size_t size = 0;
  char text[64];
  OK(API(DriverGetVersion)(&value));
  SHOW(value >= 13000);
  TRY(API(DriverGetVersion)(nullptr));
  OK(EITHER(cudaGetDeviceCount, cuDeviceGetCount)(&count));
  TRY(EITHER(cudaGetDeviceCount, cuDeviceGetCount)(nullptr));
  for (cudaDeviceAttr which :
       {cudaDevAttrWarpSize, cudaDevAttrMaxThreadsPerBlock,
        cudaDevAttrMaxBlockDimZ, cudaDevAttrMaxGridDimX, cudaDevAttrMaxGridDimY,
        cudaDevAttrMaxSharedMemoryPerBlock, cudaDevAttrTotalConstantMemory,
        cudaDevAttrUnifiedAddressing, cudaDevAttrManagedMemory,
        cudaDevAttrMemoryPoolsSupported, cudaDevAttrCooperativeLaunch,
        cudaDevAttrComputeMode}) {
    OK(API(DeviceGetAttribute)(&value, which, 0));
    printf("attribute %d: %d\n", which, value);
  }
  TRY(API(DeviceGetAttribute)(&value, cudaDeviceAttr(0), 0));
  TRY(API(DeviceGetAttribute)(&value, cudaDevAttrWarpSize, count));
  TRY(API(DeviceGetAttribute)(nullptr, cudaDevAttrWarpSize, 0));
  OK(API(DeviceGetPCIBusId)(text, 64, 0));
  OK(API(DeviceGetByPCIBusId)(&value, text));
  SHOW(value);
  TRY(API(DeviceGetByPCIBusId)(&value, "7777:77:17.0"));
  TRY(API(DeviceGetByPCIBusId)(&value, "nonsense"));
  OK(API(DeviceCanAccessPeer)(&value, 0, 0));
  SHOW(value);
  TRY(API(DeviceCanAccessPeer)(&value, 0, count));
  TRY(API(DeviceGetP2PAttribute)(&value, cudaDevP2PAttrAccessSupported, 0, 0));

  OK(EITHER(cudaDeviceGetLimit, cuCtxGetLimit)(&size, cudaLimitStackSize));
  SHOW(size);
  OK(EITHER(cudaDeviceGetLimit, cuCtxGetLimit)(&size, cudaLimitMallocHeapSize));
  SHOW(size);
  OK(EITHER(cudaDeviceSetLimit, cuCtxSetLimit)(cudaLimitStackSize, 4090));
  OK(EITHER(cudaDeviceGetLimit, cuCtxGetLimit)(&size, cudaLimitStackSize));
  SHOW(size);
  TRY(EITHER(cudaDeviceSetLimit, cuCtxSetLimit)(cudaLimitStackSize, size_t(1)
                                                                        << 40));
  TRY(EITHER(cudaDeviceSetLimit, cuCtxSetLimit)(cudaLimitPersistingL2CacheSize,
                                                0));
  TRY(EITHER(cudaDeviceGetLimit, cuCtxGetLimit)(&size, cudaLimit(7 + 92)));
  TRY(EITHER(cudaDeviceGetLimit, cuCtxGetLimit)(&size,
                                                cudaLimitDevRuntimeSyncDepth));
  cudaFuncCache cache;
  OK(EITHER(cudaDeviceSetCacheConfig,
            cuCtxSetCacheConfig)(cudaFuncCachePreferL1));
  OK(EITHER(cudaDeviceGetCacheConfig, cuCtxGetCacheConfig)(&cache));
  SHOW(cache);
  TRY(EITHER(cudaDeviceSetCacheConfig, cuCtxSetCacheConfig)(cudaFuncCache(9)));
  cudaSharedMemConfig banks;
  OK(EITHER(cudaDeviceSetSharedMemConfig,
            cuCtxSetSharedMemConfig)(cudaSharedMemBankSizeFourByte));
  OK(EITHER(cudaDeviceGetSharedMemConfig, cuCtxGetSharedMemConfig)(&banks));
  SHOW(banks);
  OK(EITHER(cudaDeviceGetStreamPriorityRange,
            cuCtxGetStreamPriorityRange)(&value, &other));
  SHOW(value == 0 && other < 0);
  TRY(API(CtxResetPersistingL2Cache)());
  TRY(API(ProfilerStart)());
  TRY(API(ProfilerStop)());
  OK(EITHER(cudaDeviceSynchronize, cuCtxSynchronize)());

  cudaDeviceProp properties;
  OK(cudaGetDeviceProperties(&properties, 0));
#ifdef DRIVER
  CUdevice device;
  CUuuid uuid;
  CUdevprop old;
  TRY(cuInit(1));
  OK(cuDeviceGet(&device, 0));
  TRY(cuDeviceGet(&device, count));
  OK(cuDeviceGetName(text, sizeof text, 0));
  SHOW(!strncmp(text, properties.name, 63));
  OK(cuDeviceGetUuid(&uuid, 0));
  SHOW(!memcmp(&uuid, &properties.uuid, 16));
  OK(cuDeviceTotalMem(&size, 0));
  SHOW(size == properties.totalGlobalMem);
  OK(cuDeviceComputeCapability(&value, &other, 0));
  SHOW(value == properties.major && other == properties.minor);
  OK(cuDeviceGetProperties(&old, 0));
  SHOW(old.SIMDWidth + old.sharedMemPerBlock);
  OK(cuDeviceGetTexture1DLinearMaxWidth(&size, CU_AD_FORMAT_FLOAT, 1, 0));
  SHOW(size >= 1 << 27);
  OK(cuDeviceGetExecAffinitySupport(&value, CU_EXEC_AFFINITY_TYPE_SM_COUNT, 0));
  SHOW(value);
  const char *name = "";
  TRY(cuGetErrorName(CUresult(777), &name));
  SHOW(name == nullptr);
  for (int code :
       {0, 1, 2, 3, 4, 100, 200, 201, 209, 218, 400, 500, 700, 709, 801}) {
    OK(cuGetErrorString(CUresult(code), &name));
    printf("%d: %s\n", code, name);
  }
#else
  unsigned flags;
  SHOW(properties.warpSize + properties.maxThreadsDim[2] +
       properties.maxGridSize[1]);
  TRY(cudaGetDeviceProperties(nullptr, 0));
  TRY(cudaGetDeviceProperties(&properties, -1));
  OK(cudaRuntimeGetVersion(&value));
  SHOW(value);
  OK(cudaChooseDevice(&value, &properties));
  SHOW(value);
  TRY(cudaSetValidDevices(&value, 1));
  TRY(cudaSetValidDevices(&count, 1));
  TRY(cudaInitDevice(0, 0, 0));
  TRY(cudaInitDevice(count, 0, 0));
  TRY(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
  TRY(cudaSetDeviceFlags(cudaDeviceScheduleSpin | cudaDeviceScheduleYield));
  OK(cudaGetDeviceFlags(&flags));
  SHOW(flags);
  TRY(cudaDeviceEnablePeerAccess(0, 0));
  TRY(cudaDeviceDisablePeerAccess(0));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  OK(cudaDeviceGetTexture1DLinearMaxWidth(&size, &format, 0));
  SHOW(size >= 1 << 27);
#endif
}
