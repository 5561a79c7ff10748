// Checks each kind of allocation, advice on managed memory, and pools.
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t > %t.out
// RUN: nvcc -I%support %s -lcuda -DDRIVER -o %t && %run %t %t >> %t.out
// RUN: diff %S/memory.out %t.out
#include "../Inputs/api.h"

static void describe(const char *what, void *pointer) {
#ifdef DRIVER
  unsigned type = 9, managed = 9;
  int ordinal = 9;
  CUpointer_attribute which[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                 CU_POINTER_ATTRIBUTE_IS_MANAGED,
                                 CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL};
  void *results[] = {&type, &managed, &ordinal};
  OK(cuPointerGetAttributes(3, which, results, (CUdeviceptr)pointer));
  printf("%s: type %u, managed %u, device %d\n", what, type, managed, ordinal);
#else
  cudaPointerAttributes known;
  OK(cudaPointerGetAttributes(&known, pointer));
  printf("%s: type %d, device %d\n", what, known.type, known.device);
#endif
}

static void checkAllocations() {
  char *device, *pinned, *plain = (char *)aligned_alloc(4096, 8192), *alias;
  size_t free, total;
  unsigned flags;
  TRY(EITHER(cudaMalloc, cuMemAlloc)(&device, 0));
  TRY(EITHER(cudaMalloc, cuMemAlloc)(&device, size_t(1) << 46));
  TRY(EITHER(cudaMalloc, cuMemAlloc)(&device, ~size_t(0)));
  OK(EITHER(cudaMalloc, cuMemAlloc)(&device, 1000));
  OK(API(MemGetInfo)(&free, &total));
  SHOW(free < total);
  TRY(EITHER(cudaMallocHost, cuMemAllocHost)(&pinned, 0));
  OK(EITHER(cudaMallocHost, cuMemAllocHost)(&pinned, 64));
  OK(EITHER(cudaHostGetFlags, cuMemHostGetFlags)(&flags, pinned));
  SHOW(flags);
  TRY(EITHER(cudaFree, cuMemFree)(pinned));
  OK(EITHER(cudaFreeHost, cuMemFreeHost)(pinned));
  TRY(EITHER(cudaFreeHost, cuMemFreeHost)(pinned));
  TRY(EITHER(cudaFreeHost, cuMemFreeHost)(nullptr));
  TRY(EITHER(cudaFreeHost, cuMemFreeHost)(device));
  TRY(EITHER(cudaHostAlloc, cuMemHostAlloc)(&pinned, 64, 64));
  OK(EITHER(cudaHostAlloc, cuMemHostAlloc)(
      &pinned, 64, cudaHostAllocPortable | cudaHostAllocWriteCombined));
  OK(EITHER(cudaHostGetFlags, cuMemHostGetFlags)(&flags, pinned));
  SHOW(flags);
  TRY(EITHER(cudaHostGetFlags, cuMemHostGetFlags)(&flags, plain));
  TRY(EITHER(cudaHostGetDevicePointer, cuMemHostGetDevicePointer)(&alias, plain,
                                                                  0));
  TRY(EITHER(cudaHostGetDevicePointer, cuMemHostGetDevicePointer)(&alias,
                                                                  pinned, 1));
  describe("device", device + 999);
  describe("pinned", pinned);
  describe("plain", plain);
  TRY(EITHER(cudaHostRegister, cuMemHostRegister)(plain, 0, 0));
  TRY(EITHER(cudaHostRegister, cuMemHostRegister)(nullptr, 8, 0));
  TRY(EITHER(cudaHostRegister, cuMemHostRegister)(pinned, 8, 0));
  OK(EITHER(cudaHostRegister, cuMemHostRegister)(plain, 4096, 0));
  TRY(EITHER(cudaHostRegister, cuMemHostRegister)(plain + 100, 8000, 0));
  TRY(EITHER(cudaHostUnregister, cuMemHostUnregister)(plain + 8));
  TRY(EITHER(cudaHostUnregister, cuMemHostUnregister)(pinned));
  OK(EITHER(cudaHostUnregister, cuMemHostUnregister)(plain));
  cudaIpcMemHandle_t shared;
  TRY(API(IpcGetMemHandle)(&shared, plain));
  TRY(API(IpcCloseMemHandle)(device));
#ifdef DRIVER
  CUdeviceptr base, inside = (CUdeviceptr)device + 10;
  unsigned on = 1;
  OK(cuMemGetAddressRange(&base, &total, inside));
  SHOW(inside - base + total);
  TRY(cuMemGetAddressRange(&base, &total, (CUdeviceptr)plain));
  OK(cuPointerSetAttribute(&on, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, inside));
  flags = 0;
  OK(cuPointerGetAttribute(&flags, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, inside));
  SHOW(flags);
  TRY(cuPointerGetAttribute(&base, CU_POINTER_ATTRIBUTE_HOST_POINTER, inside));
  TRY(cuPointerGetAttribute(&flags, CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                            (CUdeviceptr)plain));
  TRY(cuMemAllocPitch(&base, &total, 100, 3, 3));
  OK(cuMemAllocPitch(&base, &total, 600, 3, 4));
  SHOW(total);
#else
  cudaPitchedPtr volume;
  OK(cudaMallocPitch(&alias, &total, 600, 3));
  SHOW(total);
  TRY(cudaMallocPitch(&alias, &total, 0, 3));
  TRY(cudaMallocPitch(&alias, &total, size_t(1) << 40, size_t(1) << 40));
  OK(cudaMalloc3D(&volume, {10, 3, 2}));
  SHOW(volume.pitch + volume.xsize + volume.ysize);
#endif
  TRY(EITHER(cudaFree, cuMemFree)(device + 8));
  OK(EITHER(cudaFree, cuMemFree)(device));
  TRY(EITHER(cudaFree, cuMemFree)(device));
  TRY(EITHER(cudaFree, cuMemFree)(nullptr));
  ::free(plain);
}

static void checkManaged(cudaStream_t stream) {
  constexpr size_t half = 2 << 20;
  char *managed;
  int values[2];
  TRY(EITHER(cudaMallocManaged, cuMemAllocManaged)(&managed, 0, 1));
  TRY(EITHER(cudaMallocManaged, cuMemAllocManaged)(&managed, 8, 0));
  OK(EITHER(cudaMallocManaged, cuMemAllocManaged)(&managed, 2 * half, 1));
  describe("managed", managed);
  OK(API(MemAdvise)(managed, half, cudaMemAdviseSetReadMostly, onDevice));
  OK(API(MemAdvise)(managed + half, half, cudaMemAdviseSetPreferredLocation,
                    onHost));
  OK(API(MemAdvise)(managed, 2 * half, cudaMemAdviseSetAccessedBy, onDevice));
  TRY(API(MemAdvise)(managed, 0, cudaMemAdviseSetReadMostly, onDevice));
  TRY(API(MemAdvise)(managed, 8, cudaMemAdviseSetAccessedBy,
                     cudaMemLocation{cudaMemLocationTypeDevice, 99}));
  OK(API(MemPrefetchAsync)(managed, half, onDevice, 0, stream));
  TRY(API(MemPrefetchAsync)(managed, half, cudaMemLocation{}, 0, stream));
  void *starts[] = {managed + half};
  size_t sizes[] = {half}, firstUses[] = {0};
  cudaMemLocation places[] = {onHost};
  OK(API(MemPrefetchBatchAsync)(starts, sizes, 1, places, firstUses, 1, 0,
                                stream));
  OK(API(StreamSynchronize)(stream));
  for (auto which :
       {cudaMemRangeAttributeReadMostly, cudaMemRangeAttributePreferredLocation,
        cudaMemRangeAttributeAccessedBy,
        cudaMemRangeAttributeLastPrefetchLocation,
        cudaMemRangeAttributePreferredLocationType}) {
    printf("range attribute %d:", which);
    for (auto [start, size] :
         {std::pair{size_t(0), half}, {half, half}, {0, 2 * half}}) {
      OK(API(MemRangeGetAttribute)(values, 4, which, managed + start, size));
      printf(" %d", values[0]);
    }
    puts("");
  }
  void *results[] = {values};
  cudaMemRangeAttribute which[] = {cudaMemRangeAttributeAccessedBy};
  sizes[0] = 8;
  OK(API(MemRangeGetAttributes)(results, sizes, which, 1, managed, 8));
  SHOW(values[1]);
  TRY(API(MemRangeGetAttribute)(values, 8, cudaMemRangeAttributeReadMostly,
                                managed, 8));
  TRY(API(StreamAttachMemAsync)(stream, managed, 0, cudaMemAttachSingle));
  TRY(API(StreamAttachMemAsync)(stream, managed, 8, cudaMemAttachSingle));
  Buffer<int> device(4);
  TRY(API(MemPrefetchAsync)(device.ptr, 4, onDevice, 0, stream));
  TRY(API(MemAdvise)(device.ptr, 4, cudaMemAdviseSetReadMostly, onDevice));
}

static void checkPools(cudaStream_t stream) {
  cudaMemPool_t usual, own, seen;
  cudaMemLocation place = onDevice;
  cudaMemPoolProps properties = {};
  TRY(API(MemPoolCreate)(&own, &properties));
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location = onDevice;
  OK(API(MemPoolCreate)(&own, &properties));
  OK(API(DeviceGetDefaultMemPool)(&usual, 0));
  OK(API(MemGetDefaultMemPool)(&seen, &place, cudaMemAllocationTypePinned));
  SHOW(seen == usual);
  TRY(API(MemPoolDestroy)(usual));
  OK(API(DeviceSetMemPool)(0, own));
  OK(API(MemGetMemPool)(&seen, &place, cudaMemAllocationTypePinned));
  SHOW(seen == own);
  u64 value = ~0ull;
  OK(API(MemPoolSetAttribute)(own, cudaMemPoolAttrReleaseThreshold, &value));
  TRY(API(MemPoolSetAttribute)(own, cudaMemPoolAttrUsedMemCurrent, &value));
  int *first, *second;
  TRY(EITHER(cudaMallocAsync, cuMemAllocAsync)(&first, 0, stream));
  TRY(EITHER(cudaMallocAsync, cuMemAllocAsync)(&first, size_t(1) << 46,
                                               stream));
  OK(EITHER(cudaMallocAsync, cuMemAllocAsync)(&first, 1 << 20, stream));
  OK(EITHER(cudaMallocFromPoolAsync, cuMemAllocFromPoolAsync)(&second, 1 << 20,
                                                              own, stream));
  OK(cudaMemsetAsync(second, 1, 4, stream));
  SHOW(valueAt(second));
  describe("pooled", second);
  OK(API(MemPoolGetAttribute)(own, cudaMemPoolAttrUsedMemCurrent, &value));
  SHOW(value);
  OK(EITHER(cudaFreeAsync, cuMemFreeAsync)(first, stream));
  OK(EITHER(cudaFree, cuMemFree)(second));
  TRY(EITHER(cudaFreeAsync, cuMemFreeAsync)(nullptr, stream));
  TRY(EITHER(cudaFreeAsync, cuMemFreeAsync)(&value, stream));
  OK(API(StreamSynchronize)(stream));
  OK(API(MemPoolGetAttribute)(own, cudaMemPoolAttrReservedMemCurrent, &value));
  SHOW(value > 0);
  OK(API(MemPoolTrimTo)(own, 0));
  OK(API(MemPoolGetAttribute)(own, cudaMemPoolAttrReservedMemCurrent, &value));
  SHOW(value);
  cudaMemAccessDesc grant = {onDevice, cudaMemAccessFlagsProtReadWrite};
  TRY(API(MemPoolSetAccess)(own, &grant, 1));
  OK(API(MemPoolGetAccess)(&grant.flags, own, &place));
  SHOW(grant.flags);
  grant.flags = cudaMemAccessFlagsProtNone;
  TRY(API(MemPoolSetAccess)(own, &grant, 1));
  OK(API(MemSetMemPool)(&place, cudaMemAllocationTypePinned, own));
  OK(API(MemPoolDestroy)(own));
  OK(API(DeviceGetMemPool)(&seen, 0));
  SHOW(seen == usual);
}

int main() {
  cudaStream_t stream = makeStream();
  checkAllocations();
  checkManaged(stream);
  checkPools(stream);
}
