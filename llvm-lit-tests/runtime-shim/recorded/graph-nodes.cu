// Checks building, querying, cloning and changing graphs, with each kind of node.
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t > %t.out
// RUN: nvcc -I%support %s -lcuda -DDRIVER -o %t && %run %t %t >> %t.out
// RUN: diff %S/graph-nodes.out %t.out
#include "../Inputs/api.h"

#include <unistd.h>

__device__ int symbol;
__global__ void append(int *number, int digit) {
  *number = *number * 10 + digit;
}
static void addOne(void *calls) { *(int *)calls += 1; }
static void addTen(void *calls) { *(int *)calls += 10; }
static cudaStream_t stream;
static int *words, calls;

#ifdef DRIVER
#define IN_CONTEXT , currentContext()
using KernelParameters = CUDA_KERNEL_NODE_PARAMS;
static KernelParameters kernelWith(void **arguments) {
  cudaFunction_t function;
  CHECK(cudaGetFuncBySymbol(&function, (void *)append));
  return {function, 1, 1, 1, 1, 1, 1, 0, arguments};
}
static CUDA_MEMCPY3D copyTo(int *to) {
  return {0,
          0,
          0,
          0,
          CU_MEMORYTYPE_DEVICE,
          nullptr,
          (CUdeviceptr)words,
          nullptr,
          nullptr,
          4,
          1,
          0,
          0,
          0,
          0,
          CU_MEMORYTYPE_DEVICE,
          nullptr,
          (CUdeviceptr)to,
          nullptr,
          nullptr,
          4,
          1,
          4,
          1,
          1};
}
#else
#define IN_CONTEXT
using KernelParameters = cudaKernelNodeParams;
static KernelParameters kernelWith(void **arguments) {
  return {(void *)append, 1, 1, 0, arguments};
}
static cudaMemcpy3DParms copyTo(int *to) {
  return {nullptr,       {},        {words, 4, 4, 1},        nullptr, {},
          {to, 4, 4, 1}, {4, 1, 1}, cudaMemcpyDeviceToDevice};
}
#endif

static cudaGraph_t makeGraph() {
  cudaGraph_t graph;
  OK(API(GraphCreate)(&graph, 0));
  return graph;
}

static cudaGraphExec_t instantiate(cudaGraph_t graph) {
  cudaGraphExec_t executable = nullptr;
  OK(API(GraphInstantiateWithFlags)(&executable, graph, 0));
  return executable;
}

static void run(const char *what, cudaGraphExec_t executable) {
  OK(API(GraphLaunch)(executable, stream));
  printf("%s: %d %d %d", what, valueAt(words), valueAt(words + 1),
         valueAt(words + 2));
  printf(", %d calls\n", calls);
}

static void checkShape(const char *dotFile) {
  cudaGraph_t graph = makeGraph(), clone;
  cudaGraphNode_t nodes[3], listed[4], ends[4], other;
  cudaGraphExec_t executable;
  size_t count = 4;
  TRY(API(GraphCreate)(&clone, 1));
  TRY(API(GraphDestroy)(nullptr));
  TRY(API(GraphLaunch)(nullptr, stream));
  for (int i = 0; i < 3; i++)
    OK(API(GraphAddEmptyNode)(nodes + i, graph, nodes, i));
  OK(API(GraphGetNodes)(graph, listed, &count));
  SHOW(count * 10 + (listed[2] == nodes[2]) + 2 * !listed[3]);
  OK(API(GraphGetRootNodes)(graph, listed, &count));
  SHOW(count);
  count = 4;
  OK(API(GraphGetEdges)(graph, listed, ends, nullptr, &count));
  for (size_t i = 0; i < count; i++)
    printf("edge %d -> %d\n", (listed[i] == nodes[1]),
           1 + (ends[i] == nodes[2]));
  OK(API(GraphNodeGetDependencies)(nodes[2], nullptr, nullptr, &count));
  SHOW(count);
  OK(API(GraphNodeGetDependentNodes)(nodes[1], listed, nullptr, &count));
  SHOW(count);
  TRY(API(GraphAddDependencies)(graph, nodes, nodes + 1, nullptr, 1));
  TRY(API(GraphAddDependencies)(graph, nodes, nodes, nullptr, 1));
  TRY(API(GraphAddDependencies)(graph, nodes + 2, nodes, nullptr, 1));
  TRY(API(GraphInstantiateWithFlags)(&executable, graph, 0));
  cudaGraphInstantiateParams parameters = {};
  TRY(API(GraphInstantiateWithParams)(&executable, graph, &parameters));
  SHOW(parameters.result_out);
  OK(API(GraphRemoveDependencies)(graph, nodes + 2, nodes, nullptr, 1));
  TRY(API(GraphRemoveDependencies)(graph, nodes + 2, nodes, nullptr, 1));
  TRY(API(GraphAddEmptyNode)(&other, makeGraph(), nodes, 1));
  TRY(API(GraphAddEmptyNode)(&other, graph, nullptr, 1));
  OK(API(GraphClone)(&clone, graph));
  OK(API(GraphNodeFindInClone)(&other, nodes[1], clone));
  OK(API(GraphDestroyNode)(other));
  TRY(API(GraphNodeFindInClone)(&other, nodes[1], clone));
  OK(API(GraphGetEdges)(clone, nullptr, nullptr, nullptr, &count));
  SHOW(count);
  TRY(API(GraphDebugDotPrint)(graph, dotFile, 0));
  TRY(API(GraphDebugDotPrint)(graph, "/no/such/folder", 0));
  parameters.flags = cudaGraphInstantiateFlagAutoFreeOnLaunch;
  OK(API(GraphInstantiateWithParams)(&executable, graph, &parameters));
  unsigned long long flags;
  OK(API(GraphExecGetFlags)(executable, &flags));
  SHOW(flags);
  OK(API(GraphUpload)(executable, stream));
  cudaGraphExecUpdateResultInfo info;
  TRY(API(GraphExecUpdate)(executable, clone, &info));
  SHOW(info.result);
  OK(API(GraphExecDestroy)(executable));
  OK(API(GraphDestroy)(graph));
}

static void checkNodes() {
  cudaGraph_t graph = makeGraph(), body = makeGraph(), seenBody;
  cudaGraphNode_t fill, kernel, copy, host, record, wait, child, inner;
  cudaEvent_t event = makeEvent(), otherEvent = makeEvent(), seenEvent;
  int digit = 1;
  void *arguments[] = {&words, &digit};
  cudaMemsetParams filled = {words, 0, 7, 3, 1, 1};
  KernelParameters launched = kernelWith(arguments), seenLaunch = {};
  auto copied = copyTo(words + 1);
  cudaHostNodeParams called = {addOne, &calls};
  TRY(API(GraphAddMemsetNode)(&fill, graph, nullptr, 0, &filled IN_CONTEXT));
  filled.elementSize = 4;
  OK(API(GraphAddMemsetNode)(&fill, graph, nullptr, 0, &filled IN_CONTEXT));
  OK(API(GraphAddKernelNode)(&kernel, graph, &fill, 1, &launched));
  OK(API(GraphAddMemcpyNode)(&copy, graph, &kernel, 1, &copied IN_CONTEXT));
  OK(API(GraphAddHostNode)(&host, graph, &copy, 1, &called));
  OK(API(GraphAddEventRecordNode)(&record, graph, &host, 1, event));
  OK(API(GraphAddEventWaitNode)(&wait, graph, &record, 1, event));
  OK(API(GraphAddKernelNode)(&inner, body, nullptr, 0, &launched));
  OK(API(GraphAddChildGraphNode)(&child, graph, &wait, 1, body));
  cudaGraphNodeType type;
  for (cudaGraphNode_t node : {fill, kernel, copy, host, record, wait, child}) {
    OK(API(GraphNodeGetType)(node, &type));
    SHOW(type);
  }
  cudaGraphExec_t executable = instantiate(graph);
  run("as built", executable);

  digit = 2;
  filled.value = 8;
  copied = copyTo(words + 2);
  called.fn = addTen;
  OK(API(GraphMemsetNodeSetParams)(fill, &filled));
  OK(API(GraphKernelNodeSetParams)(kernel, &launched));
  OK(API(GraphMemcpyNodeSetParams)(copy, &copied));
  OK(API(GraphHostNodeSetParams)(host, &called));
  OK(API(GraphEventRecordNodeSetEvent)(record, otherEvent));
  OK(API(GraphEventWaitNodeSetEvent)(wait, otherEvent));
  TRY(API(GraphHostNodeSetParams)(kernel, &called));
  TRY(API(GraphKernelNodeGetParams)(host, &seenLaunch));
  run("an executable ignores its graph", executable);
  cudaGraphExecUpdateResultInfo info;
  OK(API(GraphExecUpdate)(executable, graph, &info));
  run("updated", executable);

  filled = {};
  copied = {};
  called = {};
  OK(API(GraphMemsetNodeGetParams)(fill, &filled));
  OK(API(GraphKernelNodeGetParams)(kernel, &seenLaunch));
  OK(API(GraphMemcpyNodeGetParams)(copy, &copied));
  OK(API(GraphHostNodeGetParams)(host, &called));
  SHOW(*(int *)seenLaunch.kernelParams[1] * 10 +
       (seenLaunch.func == launched.func));
  OK(API(GraphEventRecordNodeGetEvent)(record, &seenEvent));
  SHOW(seenEvent == otherEvent);
  OK(API(GraphEventWaitNodeGetEvent)(wait, &seenEvent));
  SHOW(seenEvent == otherEvent);
  OK(API(GraphChildGraphNodeGetGraph)(child, &seenBody));
  SHOW(seenBody == body);
  TRY(API(GraphDestroy)(seenBody));

  digit = 3;
  filled.value++;
  OK(API(GraphKernelNodeSetParams)(inner, &launched));
  OK(API(GraphExecMemsetNodeSetParams)(executable, fill, &filled IN_CONTEXT));
  OK(API(GraphExecKernelNodeSetParams)(executable, kernel, &launched));
  OK(API(GraphExecMemcpyNodeSetParams)(executable, copy, &copied IN_CONTEXT));
  OK(API(GraphExecHostNodeSetParams)(executable, host, &called));
  OK(API(GraphExecEventRecordNodeSetEvent)(executable, record, event));
  OK(API(GraphExecEventWaitNodeSetEvent)(executable, wait, event));
  OK(API(GraphExecChildGraphNodeSetParams)(executable, child, body));
  TRY(API(GraphExecKernelNodeSetParams)(executable, inner, &launched));
  TRY(API(GraphExecChildGraphNodeSetParams)(executable, child, makeGraph()));
  run("changed in place", executable);
  unsigned enabled;
  OK(API(GraphNodeSetEnabled)(executable, kernel, 0));
  TRY(API(GraphNodeSetEnabled)(executable, host, 0));
  OK(API(GraphExecUpdate)(executable, graph, &info));
  OK(API(GraphNodeGetEnabled)(executable, kernel, &enabled));
  SHOW(enabled);
  run("without its kernel", executable);

  cudaLaunchAttributeValue value = {};
  value.priority = -1;
  OK(API(GraphKernelNodeSetAttribute)(kernel, cudaLaunchAttributePriority,
                                      &value));
  OK(API(GraphKernelNodeCopyAttributes)(inner, kernel));
  value = {};
  OK(API(GraphKernelNodeGetAttribute)(inner, cudaLaunchAttributePriority,
                                      &value));
  SHOW(value.priority);

  cudaGraph_t general = makeGraph();
  cudaGraphNodeParams any = {cudaGraphNodeTypeHost};
  any.host = {addOne, &calls};
  OK(API(GraphAddNode)(&host, general, nullptr, nullptr, 0, &any));
  executable = instantiate(general);
  any.host.fn = addTen;
  OK(API(GraphNodeSetParams)(host, &any));
  OK(API(GraphExecNodeSetParams)(executable, host, &any));
  run("a general node", executable);
  TRY(API(GraphExecUpdate)(executable, body, &info));
  SHOW(info.result * 10 + (info.errorNode == inner));
}

static void checkMemoryNodes() {
  cudaGraph_t graph = makeGraph(), clone;
  cudaGraphNode_t allocate, release;
  cudaMemAllocNodeParams wanted = {}, seen;
  wanted.poolProps.allocType = cudaMemAllocationTypePinned;
  wanted.poolProps.location = onDevice;
  wanted.bytesize = 4096;
  OK(API(GraphAddMemAllocNode)(&allocate, graph, nullptr, 0, &wanted));
  OK(API(GraphMemAllocNodeGetParams)(allocate, &seen));
  SHOW(seen.dptr == wanted.dptr && seen.bytesize == 4096);
  TRY(API(GraphClone)(&clone, graph));
  TRY(API(GraphDestroyNode)(allocate));
  cudaGraphExec_t executable = instantiate(graph);
  OK(API(GraphLaunch)(executable, stream));
  TRY(API(GraphLaunch)(executable, stream));
  OK(cudaMemsetAsync(wanted.dptr, 1, 4, stream));
  SHOW(valueAt((int *)wanted.dptr));
  u64 used = 0;
  OK(API(DeviceGetGraphMemAttribute)(0, cudaGraphMemAttrUsedMemCurrent, &used));
  SHOW(used >= 4096);
  TRY(API(DeviceSetGraphMemAttribute)(0, cudaGraphMemAttrUsedMemHigh, &used));
  cudaGraph_t freeing = makeGraph();
  TRY(API(GraphAddMemFreeNode)(&release, freeing, nullptr, 0, words));
  OK(API(GraphAddMemFreeNode)(&release, freeing, nullptr, 0, wanted.dptr));
  OK(API(GraphMemFreeNodeGetParams)(release, &seen.dptr));
  OK(API(GraphLaunch)(instantiate(freeing), stream));
  TRY(API(GraphLaunch)(executable, stream));
  TRY(cudaFree(wanted.dptr));
  OK(API(DeviceGraphMemTrim)(0));
}

static void checkUserObjects() {
  cudaGraph_t graph = makeGraph();
  cudaUserObject_t object;
  static int destroyed;
  TRY(API(UserObjectCreate)(&object, &destroyed, addOne, 0, 1));
  TRY(API(UserObjectCreate)(&object, &destroyed, addOne, 1, 0));
  OK(API(UserObjectCreate)(&object, &destroyed, addOne, 1, 1));
  OK(API(UserObjectRetain)(object, 2));
  OK(API(GraphRetainUserObject)(graph, object, 2, cudaGraphUserObjectMove));
  OK(API(GraphReleaseUserObject)(graph, object, 1));
  OK(API(UserObjectRelease)(object, 1));
  cudaGraphExec_t executable = instantiate(graph);
  OK(API(GraphDestroy)(graph));
  SHOW(destroyed);
  OK(API(GraphExecDestroy)(executable));
  // CUDA calls the destructor on a thread of its own.
  for (int tries = 0; tries < 1000 && !*(volatile int *)&destroyed; tries++)
    usleep(1000);
  SHOW(destroyed);
}

static void checkOwnNodes() {
  cudaGraph_t graph = makeGraph();
#ifdef DRIVER
  CUgraphNode node;
  CUstreamBatchMemOpParams operation = {};
  operation.writeValue.operation = CU_STREAM_MEM_OP_WRITE_VALUE_32;
  operation.writeValue.address = (CUdeviceptr)words;
  CUDA_BATCH_MEM_OP_NODE_PARAMS batch = {currentContext(), 1, &operation}, seen;
  OK(cuGraphAddBatchMemOpNode(&node, graph, nullptr, 0, &batch));
  operation.writeValue.value = 5;
  OK(cuGraphBatchMemOpNodeSetParams(node, &batch));
  OK(cuGraphBatchMemOpNodeGetParams(node, &seen));
  SHOW(seen.paramArray[0].writeValue.value);
  cudaGraphExec_t executable = instantiate(graph);
  operation.writeValue.value = 6;
  OK(cuGraphExecBatchMemOpNodeSetParams(executable, node, &batch));
#else
  constexpr auto D2D = cudaMemcpyDeviceToDevice;
  cudaGraphNode_t to, from, plain;
  cudaGraphExec_t executable;
  OK(cudaGraphAddMemcpyNodeToSymbol(&to, graph, nullptr, 0, symbol, words + 1,
                                    4, 0, D2D));
  OK(cudaGraphAddMemcpyNodeFromSymbol(&from, graph, &to, 1, words, symbol, 4, 0,
                                      D2D));
  OK(cudaGraphAddMemcpyNode1D(&plain, graph, &from, 1, words, words + 1, 4,
                              D2D));
  OK(cudaGraphMemcpyNodeSetParamsToSymbol(to, symbol, words, 4, 0, D2D));
  OK(cudaGraphMemcpyNodeSetParamsFromSymbol(from, words + 1, symbol, 4, 0,
                                            D2D));
  OK(cudaGraphMemcpyNodeSetParams1D(plain, words, words + 2, 4, D2D));
  OK(cudaGraphInstantiate(&executable, graph));
  run("symbol nodes", executable);
  OK(cudaGraphExecMemcpyNodeSetParamsToSymbol(executable, to, symbol, words + 1,
                                              4, 0, D2D));
  OK(cudaGraphExecMemcpyNodeSetParamsFromSymbol(executable, from, words + 2,
                                                symbol, 4, 0, D2D));
  OK(cudaGraphExecMemcpyNodeSetParams1D(executable, plain, words + 1, words, 4,
                                        D2D));
#endif
  run("the API's own nodes", executable);
}

int main(int, char **arguments) {
  Buffer<int> memory(3);
  words = memory;
  stream = makeStream();
  checkShape((arguments[1] + std::string(".dot")).c_str());
  checkNodes();
  checkMemoryNodes();
  checkUserObjects();
  checkOwnNodes();
}
