// Checks streams, events, their attributes and their errors.
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t > %t.out
// RUN: nvcc -I%support %s -lcuda -DDRIVER -o %t && %run %t %t >> %t.out
// RUN: diff %S/streams.out %t.out
#include "../Inputs/api.h"

__global__ void append(int *number, int digit) {
  *number = *number * 10 + digit;
}
static void count(void *calls) { ++*(int *)calls; }
static void countStatus(cudaStream_t, cudaError_t status, void *calls) {
  *(int *)calls += status ? 1000 : 10;
}

int main() {
  Buffer<int> number(1);
  cudaStream_t plain, urgent;
  cudaEvent_t start, stop;
  unsigned flags;
  int value, calls = 0;
  float ms;
  TRY(EITHER(cudaStreamCreateWithFlags, cuStreamCreate)(nullptr, 0));
  TRY(EITHER(cudaStreamCreateWithFlags, cuStreamCreate)(&plain, 2));
  OK(EITHER(cudaStreamCreateWithFlags, cuStreamCreate)(&plain, 0));
  OK(API(StreamCreateWithPriority)(&urgent, cudaStreamNonBlocking, -1));
  OK(API(StreamGetPriority)(urgent, &value));
  SHOW(value);
  OK(API(StreamGetFlags)(urgent, &flags));
  SHOW(flags);
  OK(API(StreamGetFlags)(cudaStreamPerThread, &flags));
  SHOW(flags);
  OK(API(StreamGetDevice)(plain, &value));
  SHOW(value);
  unsigned long long id, otherId;
  OK(API(StreamGetId)(nullptr, &id));
  OK(API(StreamGetId)(cudaStreamLegacy, &otherId));
  SHOW(id == otherId);
  OK(API(StreamGetId)(plain, &otherId));
  SHOW(id == otherId);
  cudaLaunchAttributeValue attribute = {};
  OK(API(StreamGetAttribute)(plain, cudaStreamAttributeSynchronizationPolicy,
                             &attribute));
  SHOW(attribute.syncPolicy);
  attribute.syncPolicy = cudaSyncPolicyYield;
  OK(API(StreamSetAttribute)(urgent, cudaStreamAttributeSynchronizationPolicy,
                             &attribute));
  OK(API(StreamCopyAttributes)(plain, urgent));
  attribute = {};
  OK(API(StreamGetAttribute)(plain, cudaStreamAttributeSynchronizationPolicy,
                             &attribute));
  SHOW(attribute.syncPolicy);
  TRY(API(StreamGetAttribute)(plain, cudaLaunchAttributeCooperative,
                              &attribute));

  TRY(EITHER(cudaEventCreateWithFlags, cuEventCreate)(&start, 64));
  TRY(EITHER(cudaEventCreateWithFlags, cuEventCreate)(&start,
                                                      cudaEventInterprocess));
  OK(EITHER(cudaEventCreateWithFlags, cuEventCreate)(&start, 0));
  OK(cudaEventCreate(&stop));
  TRY(API(EventSynchronize)(start));
  TRY(API(StreamWaitEvent)(plain, start, 0));
  TRY(API(StreamWaitEvent)(plain, start, cudaEventWaitExternal));
  TRY(API(StreamWaitEvent)(plain, start, 8));
  TRY(API(StreamWaitEvent)(plain, nullptr, 0));
  TRY(API(EventRecord)(nullptr, plain));
  TRY(API(EventRecordWithFlags)(start, plain, cudaEventRecordExternal));
  TRY(API(EventQuery)(nullptr));
  TRY(API(EventDestroy)(nullptr));
  TRY(API(StreamDestroy)(nullptr));
  TRY(API(StreamDestroy)(cudaStreamPerThread));
  TRY(API(LaunchHostFunc)(plain, nullptr, nullptr));
  TRY(API(StreamAddCallback)(plain, countStatus, &calls, 1));
  cudaIpcEventHandle_t shared;
  TRY(API(IpcGetEventHandle)(&shared, start));

  append<<<1, 1, 0, plain>>>(number, 1);
  OK(API(EventRecord)(start, plain));
  TRY(API(EventElapsedTime)(&ms, start, stop));
  OK(API(StreamWaitEvent)(urgent, start, 0));
  append<<<1, 1, 0, urgent>>>(number, 2);
  OK(API(LaunchHostFunc)(urgent, count, &calls));
  OK(API(StreamAddCallback)(urgent, countStatus, &calls, 0));
  OK(API(EventRecordWithFlags)(stop, urgent, 0));
  OK(API(StreamSynchronize)(urgent));
  TRY(API(StreamQuery)(urgent));
  // An event outlives its stream.
  OK(API(StreamDestroy)(urgent));
  TRY(API(EventSynchronize)(stop));
  TRY(API(EventQuery)(stop));
  TRY(API(EventElapsedTime)(&ms, start, stop));
  TRY(API(EventElapsedTime)(nullptr, start, stop));
  SHOW(calls);
  SHOW(number.read()[0]);
  OK(API(EventDestroy)(stop));

#ifdef DRIVER
  Buffer<u64> words(4);
  CUdeviceptr word = (CUdeviceptr)words.ptr;
  OK(cuStreamWriteValue32(plain, word, 7, 0));
  OK(cuStreamWriteValue64(plain, word + 8, 1ull << 40, 0));
  OK(cuStreamWaitValue32(plain, word, 6, CU_STREAM_WAIT_VALUE_GEQ));
  OK(cuStreamWaitValue64(plain, word + 8, 1ull << 40, CU_STREAM_WAIT_VALUE_EQ));
  TRY(cuStreamWriteValue32(plain, word + 1, 7, 0));
  CUstreamBatchMemOpParams operation = {};
  operation.writeValue.operation = CU_STREAM_MEM_OP_WRITE_VALUE_32;
  operation.writeValue.address = word + 16;
  operation.writeValue.value = 9;
  OK(cuStreamBatchMemOp(plain, 1, &operation, 0));
  show("words", words.read());
#else
  OK(cudaStreamCreate(&urgent));
#endif
}
