// Checks ordering between streams, events, host callbacks and the default
// stream, and the queries on pending work.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/runtime-streams-events.out -

#include "support.h"
#include <atomic>
#include <string>
#include <thread>

__global__ void append(int *number, int digit) {
  *number = *number * 10 + digit;
}

static std::atomic<bool> gateOpen;
static std::string trace;
static void CUDART_CB waitAtGate(void *) {
  while (!gateOpen)
    std::this_thread::yield();
}
static void CUDART_CB note(void *text) { trace += (const char *)text; }
static void CUDART_CB noteStatus(cudaStream_t, cudaError_t status, void *) {
  trace += status == cudaSuccess ? "ok" : "bad";
}

int main() {
  Buffer<int> number(1);
  cudaStream_t a, b, independent;
  cudaEvent_t start, stop, untimed;
  CHECK(cudaStreamCreate(&a));
  CHECK(cudaStreamCreate(&b));
  CHECK(cudaStreamCreateWithFlags(&independent, cudaStreamNonBlocking));
  CHECK(cudaEventCreate(&start));
  CHECK(cudaEventCreateWithFlags(&stop, cudaEventBlockingSync));
  CHECK(cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming));
  unsigned flags;
  CHECK(cudaStreamGetFlags(independent, &flags));
  printf("flags of a non-blocking stream: %u\n", flags);
  float ms = -1;
  EXPECT("query of an unrecorded event", cudaEventQuery(start));
  EXPECT("elapsed time of unrecorded events",
         cudaEventElapsedTime(&ms, start, stop));

  append<<<1, 1, 0, a>>>(number, 1);
  append<<<1, 1>>>(number, 2);
  append<<<1, 1, 0, b>>>(number, 3);
  append<<<1, 1, 0, cudaStreamLegacy>>>(number, 4);
  printf("the default stream orders blocking streams: %d\n", number.read()[0]);

  CHECK(cudaEventRecord(start, a));
  CHECK(cudaLaunchHostFunc(a, waitAtGate, nullptr));
  append<<<1, 1, 0, a>>>(number, 5);
  CHECK(cudaLaunchHostFunc(a, note, (void *)"first "));
  CHECK(cudaEventRecord(untimed, a));
  CHECK(cudaStreamWaitEvent(b, untimed));
  append<<<1, 1, 0, b>>>(number, 6);
  CHECK(cudaLaunchHostFunc(b, note, (void *)"second "));
  CHECK(cudaStreamAddCallback(b, noteStatus, nullptr, 0));
  CHECK(cudaEventRecord(stop, b));
  printf("query of a held stream: %s\n", cudaGetErrorName(cudaStreamQuery(a)));
  printf("last error after that query: %s\n",
         cudaGetErrorName(cudaGetLastError()));
  EXPECT("query of a stream waiting for it", cudaStreamQuery(b));
  EXPECT("query of a pending event", cudaEventQuery(stop));
  EXPECT("elapsed time to a pending event",
         cudaEventElapsedTime(&ms, start, stop));
  EXPECT("query of an idle stream", cudaStreamQuery(independent));
  gateOpen = true;
  CHECK(cudaEventSynchronize(stop));
  printf("callbacks: %s\n", trace.c_str());
  printf("an event orders two streams: %d\n", number.read()[0]);
  EXPECT("query of a finished event", cudaEventQuery(stop));
  EXPECT("elapsed time", cudaEventElapsedTime(&ms, start, stop));
  printf("elapsed time is not negative: %d\n", ms >= 0);
  EXPECT("elapsed time with timing disabled",
         cudaEventElapsedTime(&ms, start, untimed));

  append<<<1, 1, 0, cudaStreamPerThread>>>(number, 7);
  CHECK(cudaStreamSynchronize(cudaStreamPerThread));
  append<<<1, 1, 0, independent>>>(number, 8);
  CHECK(cudaStreamDestroy(independent));
  CHECK(cudaDeviceSynchronize());
  printf("work survives cudaStreamDestroy: %d\n", number.read()[0]);
  for (cudaEvent_t event : {start, stop, untimed})
    CHECK(cudaEventDestroy(event));
  for (cudaStream_t stream : {a, b})
    CHECK(cudaStreamDestroy(stream));
  return 0;
}
