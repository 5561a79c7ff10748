// Checks stale handles and damaged images, on which CUDA itself may crash: each
// gets the code that CUDA documents for it.
// RUN: nvcc -fatbin %S/Inputs/kernel.cu -o %t.fatbin
// RUN: nvcc -cubin %S/Inputs/kernel.cu -o %t.cubin
// RUN: nvcc -cubin %S/Inputs/kernel.cu --offload-arch=gfx906 -o %t.other
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t 2>&1 | FileCheck %s
#include "Inputs/api.h"

#include <dlfcn.h>
#include <fstream>
#include <sstream>
#include <sys/mman.h>

static std::string contentsOf(const std::string &path) {
  return (std::stringstream() << std::ifstream(path).rdbuf()).str();
}

// Loads an image that ends where readable memory does.
static CUresult load(const std::string &image) {
  size_t size = (image.size() + 4095) / 4096 * 4096;
  char *pages = (char *)mmap(nullptr, size + (1 << 20), PROT_NONE,
                             MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(pages, size, PROT_READ | PROT_WRITE);
  CUmodule module;
  return cuModuleLoadFatBinary(
      &module, memcpy(pages + size - image.size(), image.data(), image.size()));
}

__global__ void idle() {}

int main(int, char **arguments) {
  cudaStream_t stream = makeStream();
  cudaEvent_t event = makeEvent();
  CUcontext context;
  cudaGraph_t graph;
  OK(cudaGraphCreate(&graph, 0));
  OK(cudaGraphDestroy(graph));
  OK(cudaStreamDestroy(stream));
  OK(cudaEventDestroy(event));
  makeStream();
  TRY(cudaStreamQuery(stream));
  TRY(cudaEventRecord(event));
  TRY(cudaStreamQuery((cudaStream_t)makeEvent()));
  TRY(cudaStreamQuery((cudaStream_t)&graph));
  // CHECK-COUNT-4: cudaErrorInvalidResourceHandle
  TRY(cudaGraphDestroy(graph));
  // CHECK-NEXT: cudaErrorInvalidValue
  OK(cuCtxCreate(&context, nullptr, 0, 0));
  OK(cuCtxDestroy(context));
  TRY(cuCtxPushCurrent(context));
  // CHECK-NEXT: CUDA_ERROR_CONTEXT_IS_DESTROYED

  std::string name = arguments[1], cubin = contentsOf(name + ".cubin");
  for (const std::string &whole : {cubin, contentsOf(name + ".fatbin")}) {
    int refused = 0;
    for (size_t size = 32; size < whole.size(); size += 61)
      refused += load(whole.substr(0, size)) == CUDA_ERROR_INVALID_IMAGE;
    SHOW(load(whole) == CUDA_SUCCESS &&
         refused == int(whole.size() - 32 + 60) / 61);
  }
  // CHECK-COUNT-2: = 1{{$}}
  std::string damaged = cubin;
  damaged.replace(damaged.find("amdhsa.kernels"), 40, 40, '\xc1');
  TRY(load(damaged));
  // CHECK-NEXT: CUDA_ERROR_INVALID_IMAGE
  damaged = cubin;
  damaged[18] = char(190); // The machine is EM_CUDA.
  TRY(load(damaged));
  // CHECK-NEXT: warpwave: this is machine code for NVIDIA GPUs
  // CHECK-NEXT: CUDA_ERROR_NO_BINARY_FOR_GPU
  TRY(load(contentsOf(name + ".other")));
  // CHECK-NEXT: the GPU is a [[CHIP:gfx[0-9a-f]+]], but the code was built for gfx906. Add --offload-arch=[[CHIP]]
  // CHECK-NEXT: CUDA_ERROR_NO_BINARY_FOR_GPU
  TRY(cudaGraphicsUnregisterResource(nullptr));
  TRY(cudaGraphicsUnregisterResource(nullptr));
  // CHECK-NEXT: warpwave: cudaGraphicsUnregisterResource is not supported
  // CHECK-NEXT: cudaErrorNotSupported
  // CHECK-NEXT: cudaErrorNotSupported

  // sm_86 has this much.
  TRY(cudaFuncSetAttribute(idle, cudaFuncAttributeMaxDynamicSharedMemorySize,
                           99 * 1024));
  // CHECK-NEXT: warpwave: a [[CHIP]] leaves this kernel 65536 bytes {{.*}} sm_75
  // CHECK-NEXT: cudaErrorInvalidValue

  // This first revision has 32-bit addresses.
  unsigned address;
  TRY(((CUresult (*)(unsigned *, unsigned))dlsym(RTLD_DEFAULT, "cuMemAlloc"))(
      &address, 4));
  // CHECK-NEXT: warpwave: cuMemAlloc_v1 is not supported
  // CHECK-NEXT: CUDA_ERROR_NOT_SUPPORTED
}
