// Checks one binary on two unlike chips: peers, variables, graphs, and memory
// that another process opens.
// REQUIRES: simulator
// RUN: nvcc -I%support --offload-arch=gfx1100,gfx90a %s -lcuda -o %t
// RUN: env WARPWAVE_SIM=gfx1100,gfx90a %t | FileCheck %s
#include "Inputs/api.h"

#include <sys/wait.h>
#include <unistd.h>

__device__ int own = 1;
__managed__ int common = 0;
__global__ void append(int *number, int digit) {
  *number = *number * 10 + digit;
  own++;
  common++;
}

struct Shared {
  cudaIpcMemHandle_t memory;
  cudaIpcEventHandle_t event;
};

static int useInChild(int input) {
  Shared shared;
  cudaEvent_t event;
  int *number;
  CHECK(read(input, &shared, sizeof shared) != sizeof shared);
  CHECK(cudaIpcOpenEventHandle(&event, shared.event));
  CHECK(twin(cuIpcOpenEventHandle)(&event, shared.event));
  CHECK(cudaEventSynchronize(event));
  CHECK(twin(cuIpcOpenMemHandle)(&number, shared.memory, 1));
  CHECK(twin(cuIpcCloseMemHandle)(number));
  CHECK(cudaIpcOpenMemHandle((void **)&number, shared.memory, 1));
  append<<<1, 1>>>(number, 5);
  return cudaIpcCloseMemHandle(number);
}

int main(int count, char **arguments) {
  if (count > 1)
    return useInChild(atoi(arguments[1]));
  Buffer<int> first(1);
  cudaStream_t near = makeStream();
  append<<<1, 1>>>(first, 1);
  CUcontext firstContext = currentContext();
  OK(cudaSetDevice(1));
  Buffer<int> second(1);
  cudaStream_t far = makeStream();
  OK(cudaMemcpyPeer(second, 1, first, 0, 4));
  append<<<1, 1>>>(second, 2);
  SHOW(second.read()[0]);
  // CHECK: second.read()[0] = 12
  append<<<1, 1, 0, near>>>(second, 9);
  TRY(cudaGetLastError());
  // CHECK-NEXT: cudaErrorInvalidResourceHandle
  OK(cudaDeviceEnablePeerAccess(0, 0));
  TRY(cuCtxEnablePeerAccess(firstContext, 0));
  // CHECK-NEXT: CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED

  cudaGraph_t graph;
  cudaGraphExec_t executable;
  OK(cudaStreamBeginCapture(far, cudaStreamCaptureModeGlobal));
  append<<<1, 1, 0, far>>>(first, 3);
  OK(cudaStreamEndCapture(far, &graph));
  OK(cudaGraphInstantiate(&executable, graph));
  OK(cudaSetDevice(0));
  OK(cudaGraphLaunch(executable, near));
  append<<<1, 1, 0, near>>>(first, 4);
  append<<<1, 1, 0, near>>>(first, 0);
  OK(cudaMemcpyFromSymbol(&count, own, 4));
  printf("%d, %d launches here, %d in all\n", first.read()[0], count - 1,
         common);
  // CHECK-NEXT: 1340, 3 launches here, 5 in all

  Shared shared;
  cudaEvent_t event = makeEvent(cudaEventInterprocess | cudaEventDisableTiming);
  OK(cudaIpcGetMemHandle(&shared.memory, first));
  OK(cudaIpcGetEventHandle(&shared.event, event));
  OK(cudaEventRecord(event));
  int ends[2];
  CHECK(pipe(ends) || write(ends[1], &shared, sizeof shared) < 0);
  std::string input = std::to_string(ends[0]);
  if (!vfork())
    _exit(execl(arguments[0], arguments[0], input.c_str(), nullptr));
  wait(&count);
  printf("%d, status %d\n", first.read()[0], count);
  // CHECK-NEXT: 13405, status 0
}
