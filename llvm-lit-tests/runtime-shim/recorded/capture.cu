// Checks what a capture records, and which calls spoil it.
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t > %t.out
// RUN: nvcc -I%support %s -lcuda -DDRIVER -o %t && %run %t %t >> %t.out
// RUN: diff %S/capture.out %t.out
#include "../Inputs/api.h"
#include <functional>
#include <thread>

__global__ void append(int *number, int digit) {
  *number = *number * 10 + digit;
}
static void ignore(cudaStream_t, cudaError_t, void *) {}
static cudaStream_t stream, side;
static cudaEvent_t event;
static cudaGraph_t graph;

static void during(const std::function<void()> &work,
                   cudaStreamCaptureMode mode = cudaStreamCaptureModeGlobal) {
  OK(API(StreamBeginCapture)(stream, mode));
  work();
  cudaStreamCaptureStatus status;
  OK(API(StreamIsCapturing)(stream, &status));
  printf("  status %d, ", status);
  report("end", API(StreamEndCapture)(stream, &graph), true);
}

static void replay(int times) {
  cudaGraphExec_t executable;
  OK(cudaGraphInstantiate(&executable, graph));
  while (times--)
    OK(cudaGraphLaunch(executable, times % 2 ? stream : side));
}

int main() {
  Buffer<int> number(1);
  stream = makeStream();
  side = makeStream(cudaStreamNonBlocking);
  event = makeEvent();
  void *memory;
  int host;
  cudaStreamCaptureStatus status;
  append<<<1, 1>>>(number, 0);
  OK(cudaDeviceSynchronize());
  TRY(API(StreamBeginCapture)(nullptr, cudaStreamCaptureModeGlobal));
  TRY(API(StreamBeginCapture)(stream, cudaStreamCaptureMode(3)));
  during([&] {
    TRY(API(StreamBeginCapture)(stream, cudaStreamCaptureModeGlobal));
  });
  during([&] { TRY(cudaMalloc(&memory, 8)); });
  during([&] { TRY(cudaMalloc(&memory, 8)); }, cudaStreamCaptureModeRelaxed);
  during([&] { TRY(cudaFree(memory)); });
  during([&] { std::thread([&] { TRY(cudaMalloc(&memory, 16)); }).join(); });
  during([&] { std::thread([&] { TRY(cudaMalloc(&memory, 16)); }).join(); },
         cudaStreamCaptureModeThreadLocal);
  during([&] {
    cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
    OK(API(ThreadExchangeStreamCaptureMode)(&mode));
    TRY(cudaMalloc(&memory, 32));
    OK(API(ThreadExchangeStreamCaptureMode)(&mode));
  });
  during([&] { TRY(cudaDeviceSynchronize()); }, cudaStreamCaptureModeRelaxed);
  during([&] { TRY(API(StreamQuery)(stream)); });
  during([&] { TRY(API(StreamQuery)(side)); });
  during([&] { TRY(API(StreamSynchronize)(side)); });
  during([&] { TRY(API(EventQuery)(event)); });
  during([&] { TRY(API(StreamAddCallback)(stream, ignore, nullptr, 0)); });
  during([&] { TRY(API(StreamIsCapturing)(nullptr, &status)); });
  during([&] { TRY(cudaMemsetAsync(number, 0, 4, side)); });
  during([&] {
    TRY(cudaMemcpy(&host, number, 4, cudaMemcpyDeviceToHost));
    TRY(cudaMemsetAsync(number, 0, 4, stream));
  });
  during([&] { TRY(API(StreamWaitEvent)(stream, event, 0)); });
  OK(API(EventRecord)(event, side));
  during([&] { TRY(API(StreamWaitEvent)(stream, event, 0)); });
  during([&] {
    OK(API(EventRecord)(event, stream));
    TRY(API(EventSynchronize)(event));
  });
  TRY(API(EventQuery)(event));
  TRY(API(StreamWaitEvent)(side, event, 0));
  auto fork = [&] {
    OK(API(EventRecord)(event, stream));
    OK(API(StreamWaitEvent)(side, event, 0));
  };
  during(fork);
  during([&] {
    fork();
    append<<<1, 1, 0, side>>>(number, 1);
  });
  during([&] {
    fork();
    TRY(API(StreamEndCapture)(side, &graph));
  });
  during([&] {
    OK(API(StreamBeginCapture)(side, cudaStreamCaptureModeGlobal));
    OK(API(EventRecord)(event, side));
    TRY(API(StreamWaitEvent)(stream, event, 0));
    TRY(API(StreamEndCapture)(side, &graph));
  });

  // A node that is added by hand, with memory, a cooperative launch and an external event.
  during([&] {
    int *scratch, digit = 2;
    OK(cudaMallocAsync(&scratch, 4, stream));
    OK(cudaMemcpyAsync(scratch, number, 4, cudaMemcpyDeviceToDevice, stream));
    append<<<1, 1, 0, stream>>>(scratch, 1);
    const cudaGraphNode_t *after;
    size_t count;
    OK(API(StreamGetCaptureInfo)(stream, &status, nullptr, &graph, &after,
                                 nullptr, &count));
    SHOW(count);
    cudaGraphNode_t node;
    OK(cudaGraphAddMemcpyNode1D(&node, graph, after, count, number, scratch, 4,
                                cudaMemcpyDeviceToDevice));
    OK(API(StreamUpdateCaptureDependencies)(stream, &node, nullptr, 1,
                                            cudaStreamSetCaptureDependencies));
    void *arguments[] = {&number.ptr, &digit};
    OK(cudaLaunchCooperativeKernel(append, 1, 1, arguments, 0, stream));
    OK(cudaFreeAsync(scratch, stream));
    OK(API(EventRecordWithFlags)(event, stream, cudaEventRecordExternal));
  });
  SHOW(valueAt(number.ptr));
  replay(2);
  SHOW(valueAt(number.ptr));
  TRY(API(EventQuery)(event));

  OK(cudaGraphCreate(&graph, 0));
  OK(API(StreamBeginCaptureToGraph)(cudaStreamPerThread, graph, nullptr,
                                    nullptr, 0, cudaStreamCaptureModeGlobal));
  append<<<1, 1, 0, cudaStreamPerThread>>>(number, 3);
  OK(API(StreamEndCapture)(cudaStreamPerThread, &graph));
  replay(1);
  SHOW(valueAt(number.ptr));
  cudaGraphExec_t executable;
  OK(cudaGraphInstantiate(&executable, graph));
  during([&] { TRY(API(GraphLaunch)(executable, stream)); });
  OK(API(StreamBeginCapture)(stream, cudaStreamCaptureModeGlobal));
  std::thread([&] { TRY(cudaStreamEndCapture(stream, &graph)); }).join();
  TRY(API(StreamEndCapture)(stream, &graph));
}
