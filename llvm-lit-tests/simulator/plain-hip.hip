// A HIP program that stock Clang built, with nothing of Warpwave in it, runs
// under `warpwave run`.
//
// REQUIRES: large-downloads
// NO-TIDY: it needs HIP's headers, which only --all downloads.
// RUN: clang++ --config=%toolkit/test-programs/rocm.cfg -O2 -w --offload-arch=%chip -mcode-object-version=5 \
// RUN:   -D__HIP_PLATFORM_AMD__ -D__AMDGCN_WAVEFRONT_SIZE=32 -nogpuinc -include __clang_hip_runtime_wrapper.h \
// RUN:   -isystem %downloads/hip-headers/usr/include -iwithprefix include/cuda_wrappers \
// RUN:   %s -o %t -no-hip-rt -lamdhip64 -Wl,--allow-shlib-undefined
// RUN: warpwave run --sim %chip,%chip %t | FileCheck %s

#include <hip/hip_cooperative_groups.h>
#include <hip/hip_runtime.h>

#include <cstdio>
#include <numeric>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

constexpr int Count = 1024, Bytes = Count * sizeof(int);

static void check(hipError_t Status, int Line = __builtin_LINE()) {
  if (Status == hipSuccess)
    return;
  std::fprintf(stderr, "line %d: %s\n", Line, hipGetErrorName(Status));
  std::exit(1);
}

static void show(const char *Label, const int *Device) {
  std::vector<int> Host(Count);
  check(hipMemcpy(Host.data(), Device, Bytes, hipMemcpyDefault));
  std::printf("%s: first %d, sum %d\n", Label, Host[0],
              std::reduce(Host.begin(), Host.end()));
}

__global__ void addIndex(int *Values) {
  int Index = blockIdx.x * blockDim.x + threadIdx.x;
  Values[Index] += Index;
}

__global__ void greet() {
  printf("sqrt(%d) is %.3f\n", 2, sqrtf(threadIdx.x + 2));
}

__global__ void reverse(int *Values) {
  int Index = blockIdx.x * blockDim.x + threadIdx.x,
      Mirror = Values[Count - 1 - Index];
  cooperative_groups::this_grid().sync();
  Values[Index] = Mirror;
}

/// Runs in a second process, on memory whose handle comes through the pipe.
static int visit(int Pipe) {
  hipIpcMemHandle_t Handle;
  int *Values;
  if (read(Pipe, &Handle, sizeof(Handle)) != sizeof(Handle))
    return 1;
  check(hipIpcOpenMemHandle((void **)&Values, Handle,
                            hipIpcMemLazyEnablePeerAccess));
  addIndex<<<Count / 64, 64>>>(Values);
  check(hipDeviceSynchronize());
  check(hipIpcCloseMemHandle(Values));
  return 0;
}

int main() {
  int Pipe[2];
  if (pipe(Pipe) != 0)
    return 1;
  if (fork() == 0) {
    close(Pipe[1]);
    return visit(Pipe[0]);
  }

  // CHECK: sqrt(2) is 1.414
  greet<<<1, 1>>>();
  check(hipDeviceSynchronize());

  // CHECK-NEXT: filled: first 1, sum 524800
  int *Values;
  check(hipMalloc(&Values, Bytes));
  check(hipMemsetD32(Values, 1, Count));
  addIndex<<<Count / 64, 64>>>(Values);
  show("filled", Values);

  // CHECK-NEXT: cooperative: first 1024, sum 524800
  void *Arguments[] = {&Values};
  check(hipLaunchCooperativeKernel(reverse, Count / 64, 64, Arguments, 0,
                                   nullptr));
  show("cooperative", Values);

  // CHECK-NEXT: shared: first 1024, sum 1048576
  hipIpcMemHandle_t Handle;
  check(hipIpcGetMemHandle(&Handle, Values));
  if (write(Pipe[1], &Handle, sizeof(Handle)) != sizeof(Handle))
    return 1;
  wait(nullptr);
  show("shared", Values);

  // CHECK-NEXT: peer: first 1024, sum 1572352
  check(hipSetDevice(1));
  check(hipDeviceEnablePeerAccess(0, 0));
  addIndex<<<Count / 64, 64>>>(Values);
  check(hipDeviceSynchronize());
  show("peer", Values);

  // CHECK-NEXT: managed: 2047
  int *Managed;
  check(hipMallocManaged(&Managed, Bytes));
  check(hipMemcpy(Managed, Values, Bytes, hipMemcpyDefault));
  std::printf("managed: %d\n", Managed[Count - 1]);
}
