// Checks a buffer that grows by mapping, as ggml's pool does.
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t > %t.out
// RUN: diff %S/virtual-memory.out %t.out
#include "../Inputs/api.h"

__global__ void number(int *values) {
  values[blockIdx.x << 18] = blockIdx.x + 1;
}

int main() {
  currentContext();
  CUmemAllocationProp properties = {}, seen;
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, 0};
  size_t unit;
  OK(cuMemGetAllocationGranularity(&unit, &properties,
                                   CU_MEM_ALLOC_GRANULARITY_RECOMMENDED));
  SHOW(unit);
  CUdeviceptr base;
  CUmemGenericAllocationHandle handle, again;
  TRY(cuMemAddressReserve(&base, 100, 0, 0, 0));
  TRY(cuMemCreate(&handle, 4096, &properties, 0));
  TRY(cuMemCreate(&handle, size_t(1) << 44, &properties, 0));
  OK(cuMemAddressReserve(&base, 8 * unit, 0, 0, 0));
  SHOW(base % unit);
  for (int part = 0; part < 2; part++) {
    OK(cuMemCreate(&handle, unit, &properties, 0));
    TRY(cuMemMap(base + part * unit, unit, unit, handle, 0));
    OK(cuMemMap(base + part * unit, unit, 0, handle, 0));
    TRY(cuMemMap(base, unit, 0, handle, 0));
    OK(cuMemRelease(handle));
  }
  unsigned long long access;
  OK(cuMemGetAccess(&access, &properties.location, base));
  SHOW(access);
  CUmemAccessDesc grant = {properties.location,
                           CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  TRY(cuMemSetAccess(base, 3 * unit, &grant, 1));
  OK(cuMemSetAccess(base, 2 * unit, &grant, 1));
  OK(cuMemGetAccess(&access, &properties.location, base + unit));
  SHOW(access);
  OK(cuMemsetD8(base, 0, 2 * unit));
  number<<<4, 1>>>((int *)base);
  SHOW(hashAt((void *)base, 2 * unit));
  SHOW(valueAt((int *)base + (3 << 18)));
  OK(cuMemRetainAllocationHandle(&again, (void *)(base + unit + 8)));
  OK(cuMemGetAllocationPropertiesFromHandle(&seen, again));
  SHOW(seen.type + seen.location.type);
  OK(cuMemRelease(again));
  TRY(cuMemFree(base));
  TRY(cuMemAddressFree(base, 8 * unit));
  TRY(cuMemUnmap(base, unit / 2));
  OK(cuMemUnmap(base, 2 * unit));
  TRY(cuMemAddressFree(base, unit));
  TRY(cuMemAddressFree(base, 8 * unit));
}
