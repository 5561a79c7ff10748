// Checks every form of copy and fill, on pointers, symbols and arrays.
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t > %t.out
// RUN: diff %S/copies.out %t.out
#include "../Inputs/api.h"

__device__ int table[8];
constexpr auto H2D = cudaMemcpyHostToDevice, D2H = cudaMemcpyDeviceToHost,
               D2D = cudaMemcpyDeviceToDevice;
static std::vector<u8> source = pattern<u8>(4096, 3, 0, 255), host(4096);
static u8 *in = source.data(), *out = host.data(), *a, *b;
static cudaStream_t s;

static void state(const char *after) {
  u32 first = hashAt(a, 4096), second = hashAt(b, 4096);
  printf("%s: %08x %08x %08x\n", after, first, second, hashBytes(out, 4096));
}

static cudaArray_t makeArray(cudaExtent extent) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  cudaArray_t array;
  CHECK(cudaMalloc3DArray(&array, &format, extent));
  cudaMemcpy3DParms all = {};
  all.extent = {extent.width, std::max<size_t>(extent.height, 1),
                std::max<size_t>(extent.depth, 1)};
  all.srcPtr = {in, extent.width * 4, extent.width, all.extent.height};
  all.dstArray = array;
  all.kind = H2D;
  CHECK(cudaMemcpy3D(&all));
  return array;
}

static void checkRuntime(cudaArray_t flat, cudaArray_t other,
                         cudaArray_t volume) {
  OK(cudaMemcpyAsync(a, in, 4096, H2D, s));
  OK(cudaMemcpyPeer(b, 0, a + 1, 0, 100));
  OK(cudaMemcpyPeerAsync(b + 200, 0, a, 0, 100, s));
  OK(cudaMemcpy2D(b + 512, 32, in, 20, 10, 5, H2D));
  OK(cudaMemcpy2DAsync(out, 16, a, 64, 7, 9, D2H, s));
  OK(cudaMemcpyToSymbolAsync(table, in, 16, 8, H2D, s));
  OK(cudaMemcpyToSymbol(table, a + 9, 4, 0, D2D));
  OK(cudaMemcpyFromSymbolAsync(out + 300, table, 32, 0, D2H, s));
  state("pointers and symbols");
  OK(cudaMemset(a + 1, 0x1ff, 5));
  OK(cudaMemset2D(a + 64, 16, 1, 3, 4));
  OK(cudaMemset2DAsync(a + 256, 16, 2, 16, 2, s));
  OK(cudaMemset3D({a + 512, 32, 32, 4}, 3, {5, 3, 2}));
  OK(cudaMemset3DAsync({a + 1024, 32, 32, 4}, 4, {5, 4, 2}, s));
  state("fills");
  OK(cudaMemcpy2DToArray(flat, 8, 1, in + 50, 24, 12, 2, H2D));
  OK(cudaMemcpy2DToArrayAsync(flat, 0, 3, a, 8, 8, 1, D2D, s));
  OK(cudaMemcpyToArray(other, 16, 0, in + 7, 40, H2D));
  OK(cudaMemcpyToArrayAsync(other, 0, 3, in + 99, 8, H2D, s));
  OK(cudaMemcpy2DArrayToArray(other, 4, 2, flat, 8, 1, 8, 2, D2D));
  OK(cudaMemcpyArrayToArray(flat, 0, 0, other, 16, 0, 8, D2D));
  OK(cudaMemcpy2DFromArray(out, 40, flat, 0, 0, 32, 4, D2H));
  OK(cudaMemcpy2DFromArrayAsync(b, 32, other, 4, 1, 16, 3, D2D, s));
  OK(cudaMemcpyFromArray(out + 200, other, 8, 0, 100, D2H));
  OK(cudaMemcpyFromArrayAsync(b + 200, flat, 0, 1, 64, D2D, s));
  state("arrays");
  cudaMemcpy3DParms box = {volume,    {1, 1, 1},      {},        nullptr,
                           {4, 0, 1}, {b, 64, 64, 4}, {2, 2, 2}, D2D};
  OK(cudaMemcpy3DAsync(&box, s));
  state("a box of an array");
  cudaMemcpy3DPeerParms peer = {nullptr,  {3, 1, 0}, {a, 64, 64, 4},        0,
                                nullptr,  {},        {b + 1024, 32, 32, 3}, 0,
                                {9, 2, 3}};
  OK(cudaMemcpy3DPeer(&peer));
  peer.dstPos.z = 5;
  OK(cudaMemcpy3DPeerAsync(&peer, s));
  state("boxes");

  TRY(cudaMemcpy(nullptr, in, 4, H2D));
  TRY(cudaMemcpy(a, nullptr, 4, H2D));
  TRY(cudaMemcpy(nullptr, nullptr, 0, H2D));
  TRY(cudaMemcpyAsync(nullptr, in, 4, H2D, s));
  TRY(cudaMemcpyAsync(a, in, 4, cudaMemcpyKind(5), s));
  TRY(cudaMemcpy(a + 4000, in, 100, H2D));
  TRY(cudaMemcpyAsync(a + 4000, in, 100, H2D, s));
  TRY(cudaMemcpy(out, in, 4, H2D));
  TRY(cudaMemcpy(a, in, 4, D2H));
  TRY(cudaMemcpy(a, b, 4, H2D));
  TRY(cudaMemcpy(out, a, 4, H2D));
  TRY(cudaMemcpyPeer(b, 99, a, 0, 4));
  TRY(cudaMemset(nullptr, 0, 4));
  TRY(cudaMemset(nullptr, 0, 0));
  TRY(cudaMemset(out, 0, 4));
  TRY(cudaMemset(a + 4000, 0, 100));
  TRY(cudaMemset2D(a, 4, 0, 8, 2));
  TRY(cudaMemcpyToSymbol(table, in, 4, 0, D2H));
  TRY(cudaMemcpyFromSymbol(out, table, 4, 32));
  TRY(cudaMemcpyToSymbol(source, in, 0));
  TRY(cudaMemcpy2DToArray(flat, 0, 3, in, 32, 32, 2, H2D));
  TRY(cudaMemcpy2DToArray(flat, 0, 0, in, 32, 32, 2, D2H));
  TRY(cudaMemcpy2DToArray(flat, 0, 0, in, 4, 8, 2, H2D));
  TRY(cudaMemcpy3D(nullptr));
  box.srcPtr.ptr = a;
  TRY(cudaMemcpy3D(&box));
  box.srcPtr.ptr = nullptr;
  box.extent.depth = 9;
  TRY(cudaMemcpy3D(&box));
  void *address;
  size_t size;
  OK(cudaGetSymbolSize(&size, table));
  SHOW(size);
  TRY(cudaGetSymbolAddress(&address, source));
  OK(cudaMemcpy(a, in, 4096, H2D));
  memset(out, 0, 8);
}

static void checkDriver(CUarray line, CUarray otherLine, CUarray volume) {
  CUdeviceptr x = (CUdeviceptr)a, y = (CUdeviceptr)b;
  CUcontext context = currentContext();
  OK(cuMemcpyHtoD(x, in + 1, 100));
  OK(cuMemcpyHtoDAsync(x + 100, in, 100, s));
  OK(cuMemcpyDtoD(y, x + 50, 100));
  OK(cuMemcpyDtoDAsync(y + 100, x, 30, s));
  OK(cuMemcpy(y + 200, (CUdeviceptr)in, 30));
  OK(cuMemcpyAsync(y + 300, x + 7, 30, s));
  OK(cuMemcpyPeer(y + 400, context, x, context, 30));
  OK(cuMemcpyPeerAsync(y + 500, context, x + 3, context, 30, s));
  OK(cuMemcpyDtoH(out, y, 300));
  OK(cuMemcpyDtoHAsync(out + 300, y + 300, 300, s));
  state("driver copies");
  OK(cuMemsetD8(x, 1, 3));
  OK(cuMemsetD16(x + 4, 0x203, 3));
  OK(cuMemsetD32(x + 12, 0x4050607, 3));
  OK(cuMemsetD8Async(x + 31, 8, 3, s));
  OK(cuMemsetD16Async(x + 38, 0x90a, 3, s));
  OK(cuMemsetD32Async(x + 48, 0xb0c0d0e, 3, s));
  OK(cuMemsetD2D8(x + 512, 32, 1, 3, 2));
  OK(cuMemsetD2D16(x + 516, 32, 0x203, 2, 2));
  OK(cuMemsetD2D32(x + 520, 32, 0x4050607, 2, 2));
  OK(cuMemsetD2D8Async(x + 1024, 32, 1, 3, 3, s));
  OK(cuMemsetD2D16Async(x + 1028, 32, 0x203, 2, 3, s));
  OK(cuMemsetD2D32Async(x + 1032, 32, 0x4050607, 2, 3, s));
  state("driver fills");
  OK(cuMemcpyHtoA(line, 4, in + 33, 8));
  OK(cuMemcpyHtoAAsync(line, 16, in + 77, 8, s));
  OK(cuMemcpyDtoA(line, 32, x, 16));
  OK(cuMemcpyAtoA(otherLine, 8, line, 0, 48));
  OK(cuMemcpyAtoH(out, otherLine, 0, 32));
  OK(cuMemcpyAtoHAsync(out + 32, otherLine, 32, 32, s));
  OK(cuMemcpyAtoD(y, line, 4, 40));
  CUDA_MEMCPY2D rows = {
      2, 1, CU_MEMORYTYPE_HOST,   in,      0,       nullptr, 20,
      1, 0, CU_MEMORYTYPE_DEVICE, nullptr, y + 512, nullptr, 512,
      9, 3};
  OK(cuMemcpy2D(&rows));
  rows.dstXInBytes = 20;
  OK(cuMemcpy2DUnaligned(&rows));
  rows.dstXInBytes = 40;
  OK(cuMemcpy2DAsync(&rows, s));
  CUDA_MEMCPY3D box = {
      4, 1, 0, 0, CU_MEMORYTYPE_ARRAY, nullptr, 0, volume,  nullptr, 0,  0,
      0, 0, 1, 0, CU_MEMORYTYPE_HOST,  out,     0, nullptr, nullptr, 16, 4,
      8, 2, 3};
  OK(cuMemcpy3D(&box));
  box.dstZ = 5;
  OK(cuMemcpy3DAsync(&box, s));
  CUDA_MEMCPY3D_PEER peer = {0,
                             0,
                             0,
                             0,
                             CU_MEMORYTYPE_DEVICE,
                             nullptr,
                             x,
                             nullptr,
                             context,
                             16,
                             4,
                             0,
                             0,
                             0,
                             0,
                             CU_MEMORYTYPE_DEVICE,
                             nullptr,
                             y + 3000,
                             nullptr,
                             context,
                             8,
                             2,
                             8,
                             2,
                             2};
  OK(cuMemcpy3DPeer(&peer));
  peer.dstZ = 4;
  OK(cuMemcpy3DPeerAsync(&peer, s));
  state("driver arrays and boxes");
  TRY(cuMemsetD32(x + 2, 0, 1));
  TRY(cuMemcpyHtoD(0, in, 4));
  TRY(cuMemcpyDtoH(out, x + 4000, 100));
  TRY(cuMemcpyHtoA(line, 60, in, 8));
  rows.srcPitch = 4;
  TRY(cuMemcpy2D(&rows));
  rows.srcMemoryType = CUmemorytype(0);
  TRY(cuMemcpy2D(&rows));
}

static void checkBatches(cudaArray_t volume) {
  void *to[] = {b, b + 100};
  const void *from[] = {in + 5, a + 5};
  size_t sizes[] = {20, 30}, firstUse = 0;
  cudaMemcpyAttributes attributes = {};
  TRY(cudaMemcpyBatchAsync(to, from, sizes, 2, &attributes, &firstUse, 1, s));
  attributes.srcAccessOrder = cudaMemcpySrcAccessOrderStream;
  TRY(cudaMemcpyBatchAsync(to, from, sizes, 2, &attributes, &firstUse, 1,
                           nullptr));
  OK(cudaMemcpyBatchAsync(to, from, sizes, 2, &attributes, &firstUse, 1, s));
  to[0] = b + 40;
  OK(twin(cuMemcpyBatchAsync)(to, from, sizes, 1, &attributes, &firstUse, 1,
                              s));
  cudaMemcpy3DBatchOp box = {};
  box.src.type = cudaMemcpyOperandTypeArray;
  box.src.op.array = {volume, {1, 0, 1}};
  box.dst.type = cudaMemcpyOperandTypePointer;
  box.dst.op.ptr = {b + 2048, 5, 3};
  box.extent = {2, 2, 2};
  box.srcAccessOrder = cudaMemcpySrcAccessOrderStream;
  OK(cudaMemcpy3DBatchAsync(1, &box, 0, s));
  box.dst.op.ptr = {b + 2560};
  OK(twin(cuMemcpy3DBatchAsync)(1, &box, 0, s));
  state("batches");
}

// Only later GPUs have an engine for this.
static void checkDecompression() {
  CUmemDecompressParams job = {16, 64, (cuuint32_t *)(b + 64),
                               a,  b,  CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE};
  size_t failed = 7;
  TRY(cuMemBatchDecompressAsync(&job, 1, 0, &failed, s));
  SHOW(failed);
  TRY(cuMemBatchDecompressAsync(nullptr, 1, 0, nullptr, s));
  TRY(cuMemBatchDecompressAsync(&job, 0, 0, nullptr, s));
  TRY(cuMemBatchDecompressAsync(&job, 1, 1, nullptr, s));
}

int main() {
  Buffer<u8> first(4096), second(4096);
  a = first;
  b = second;
  s = makeStream();
  cudaArray_t volume = makeArray({4, 3, 3});
  checkRuntime(makeArray({8, 4, 0}), makeArray({8, 4, 0}), volume);
  checkDriver((CUarray)makeArray({16, 0, 0}), (CUarray)makeArray({16, 0, 0}),
              (CUarray)volume);
  checkBatches(volume);
  checkDecompression();
}
