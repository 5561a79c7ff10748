// Checks pinned, mapped, registered and managed memory, and the attributes of
// each kind of pointer.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/runtime-host-managed-memory.out -

#include "support.h"

constexpr int N = 64;
__managed__ int managedTotal = 1000;
struct Node {
  int value;
  Node *next;
};

__global__ void scale(int *v, int factor) {
  v[threadIdx.x] = v[threadIdx.x] * factor + threadIdx.x;
  atomicAdd(&managedTotal, 1);
}
__global__ void walk(Node *node) {
  for (int sum = 0; node; node = node->next)
    node->value = sum += node->value;
}

static void describe(const char *label, const void *p) {
  const char *types[] = {"unregistered", "host", "device", "managed"};
  cudaPointerAttributes a;
  CHECK(cudaPointerGetAttributes(&a, p));
  printf("%s: type=%s", label, types[a.type]);
  if (a.type != cudaMemoryTypeUnregistered)
    printf(" device=%d has device pointer=%d host pointer matches=%d", a.device,
           a.devicePointer != nullptr, a.hostPointer == p);
  printf("\n");
}

static void use(const char *label, int *host, int *device) {
  for (int i = 0; i < N; i++)
    host[i] = 50 - i;
  scale<<<1, N>>>(device, 3);
  CHECK(cudaDeviceSynchronize());
  show(label, std::vector<int>(host, host + N));
  describe("  inner pointer", host + 9);
}

int main() {
  int *device, *pinned, *mapped, *managed, *alias,
      *plain = (int *)aligned_alloc(4096, 4096);
  CHECK(cudaMalloc(&device, N * sizeof(int)));
  describe("cudaMalloc", device + 3);
  printf("cudaMalloc is aligned to 256: %d\n", (size_t)device % 256 == 0);
  describe("ordinary host memory", plain);

  CHECK(cudaMallocHost(&pinned, N * sizeof(int)));
  use("pinned memory used directly", pinned, pinned);
  CHECK(cudaHostAlloc(&mapped, N * sizeof(int),
                      cudaHostAllocMapped | cudaHostAllocPortable));
  CHECK(cudaHostGetDevicePointer(&alias, mapped, 0));
  printf("a mapped allocation has one address: %d\n", alias == mapped);
  use("mapped memory", mapped, alias);
  CHECK(cudaHostRegister(plain, 4096, cudaHostRegisterMapped));
  EXPECT("registering twice",
         cudaHostRegister(plain, 4096, cudaHostRegisterMapped));
  CHECK(cudaHostGetDevicePointer(&alias, plain, 0));
  use("registered memory", plain, alias);
  CHECK(cudaHostUnregister(plain));
  EXPECT("unregistering twice", cudaHostUnregister(plain));
  describe("after unregistering", plain);

  CHECK(cudaMallocManaged(&managed, N * sizeof(int)));
  use("managed memory", managed, managed);
  CHECK(cudaMemcpyAsync(device, managed, N * sizeof(int), cudaMemcpyDefault));
  scale<<<1, N>>>(device, -2);
  CHECK(cudaMemcpyAsync(pinned, device, N * sizeof(int), cudaMemcpyDefault));
  CHECK(cudaStreamSynchronize(0));
  show("cudaMemcpyDefault between kinds", std::vector<int>(pinned, pinned + N));
  printf("__managed__ variable: %d\n", managedTotal);

  Node *nodes;
  CHECK(cudaMallocManaged(&nodes, 4 * sizeof(Node)));
  for (int i = 0; i < 4; i++)
    nodes[i] = {i + 1, i ? &nodes[i - 1] : nullptr};
  walk<<<1, 1>>>(&nodes[3]);
  CHECK(cudaDeviceSynchronize());
  printf("managed linked list: %d %d %d %d\n", nodes[3].value, nodes[2].value,
         nodes[1].value, nodes[0].value);
  for (void *p : {(void *)device, (void *)managed, (void *)nodes})
    CHECK(cudaFree(p));
  for (void *p : {pinned, mapped})
    CHECK(cudaFreeHost(p));
  free(plain);
  return 0;
}
