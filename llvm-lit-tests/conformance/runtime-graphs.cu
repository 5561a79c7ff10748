// Checks stream capture with a fork and join, graph replay and update, explicit
// graphs and capture errors.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/runtime-graphs.out -

#include "support.h"

constexpr int N = 64;
__global__ void affine(int *v, int factor, int offset) {
  v[threadIdx.x] = v[threadIdx.x] * factor + offset;
}
__global__ void combine(int *a, const int *b) {
  a[threadIdx.x] += b[N - 1 - threadIdx.x];
}
static void CUDART_CB count(void *calls) { ++*(int *)calls; }

static void describe(cudaGraph_t graph) {
  size_t n, roots, edges;
  CHECK(cudaGraphGetNodes(graph, nullptr, &n));
  std::vector<cudaGraphNode_t> nodes(n);
  CHECK(cudaGraphGetNodes(graph, nodes.data(), &n));
  CHECK(cudaGraphGetRootNodes(graph, nullptr, &roots));
  CHECK(cudaGraphGetEdges(graph, nullptr, nullptr, nullptr, &edges));
  int types[32] = {};
  for (cudaGraphNode_t node : nodes) {
    cudaGraphNodeType type;
    CHECK(cudaGraphNodeGetType(node, &type));
    types[type]++;
  }
  printf("nodes=%zu roots=%zu edges=%zu kernel=%d memcpy=%d memset=%d host=%d "
         "child=%d\n",
         n, roots, edges, types[cudaGraphNodeTypeKernel],
         types[cudaGraphNodeTypeMemcpy], types[cudaGraphNodeTypeMemset],
         types[cudaGraphNodeTypeHost], types[cudaGraphNodeTypeGraph]);
}

int main() {
  Buffer<int> a(pattern<int>(N, 19, 0, 20)), b(N), copy(N);
  cudaStream_t stream, side;
  cudaEvent_t fork, join;
  for (cudaStream_t *s : {&stream, &side})
    CHECK(cudaStreamCreate(s));
  for (cudaEvent_t *e : {&fork, &join})
    CHECK(cudaEventCreate(e));
  int calls = 0;
  auto capture = [&](int factor) {
    cudaGraph_t graph;
    CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    CHECK(cudaMemsetAsync(b, 0, N * sizeof(int), stream));
    CHECK(cudaEventRecord(fork, stream));
    CHECK(cudaStreamWaitEvent(side, fork));
    affine<<<1, N, 0, stream>>>(a, factor, 1);
    affine<<<1, N / 2, 0, side>>>(b, 1, 10 * factor);
    CHECK(cudaEventRecord(join, side));
    CHECK(cudaStreamWaitEvent(stream, join));
    combine<<<1, N, 0, stream>>>(a, b);
    CHECK(cudaMemcpyAsync(copy, a, N * sizeof(int), cudaMemcpyDeviceToDevice,
                          stream));
    CHECK(cudaLaunchHostFunc(stream, count, &calls));
    cudaStreamCaptureStatus status;
    CHECK(cudaStreamIsCapturing(side, &status));
    printf("the side stream is capturing: %d\n",
           status == cudaStreamCaptureStatusActive);
    CHECK(cudaStreamEndCapture(stream, &graph));
    return graph;
  };
  auto replay = [&](const char *label, cudaGraphExec_t exec, int times) {
    while (times--)
      CHECK(cudaGraphLaunch(exec, stream));
    CHECK(cudaStreamSynchronize(stream));
    printf("host calls=%d, ", calls);
    show(label, copy.read());
  };

  cudaGraph_t first = capture(2), second = capture(-3), built, broken = nullptr;
  describe(first);
  cudaGraphExec_t exec, outer;
  CHECK(cudaGraphInstantiate(&exec, first));
  replay("capture runs nothing", exec, 0);
  replay("three launches", exec, 3);
  cudaGraphExecUpdateResultInfo info;
  EXPECT("update with the same shape",
         cudaGraphExecUpdate(exec, second, &info));
  replay("after the update", exec, 1);

  CHECK(cudaGraphCreate(&built, 0));
  int factor = 1, offset = 500;
  void *args[] = {&a.ptr, &factor, &offset};
  cudaKernelNodeParams params = {};
  params.func = (void *)affine, params.gridDim = dim3(1),
  params.blockDim = dim3(N), params.kernelParams = args;
  cudaGraphNode_t kernel, child;
  CHECK(cudaGraphAddKernelNode(&kernel, built, nullptr, 0, &params));
  CHECK(cudaGraphAddChildGraphNode(&child, built, &kernel, 1, first));
  offset = -90000;
  describe(built);
  CHECK(cudaGraphInstantiate(&outer, built));
  replay("arguments are copied when a node is added", outer, 1);
  CHECK(cudaGraphExecKernelNodeSetParams(outer, kernel, &params));
  replay("new kernel arguments", outer, 1);
  EXPECT("update with another shape", cudaGraphExecUpdate(exec, built, &info));
  printf("the reason is a changed topology: %d\n",
         info.result == cudaGraphExecUpdateErrorTopologyChanged);

  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  EXPECT("synchronising a capturing stream", cudaStreamSynchronize(stream));
  EXPECT("ending the spoiled capture", cudaStreamEndCapture(stream, &broken));
  EXPECT("ending a capture that never began",
         cudaStreamEndCapture(stream, &broken));
  for (cudaGraph_t graph : {first, second, built})
    CHECK(cudaGraphDestroy(graph));
  replay("an executable outlives its graph", outer, 1);
  for (cudaGraphExec_t e : {exec, outer})
    CHECK(cudaGraphExecDestroy(e));
  return 0;
}
