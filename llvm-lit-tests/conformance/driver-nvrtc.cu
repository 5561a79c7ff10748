// Checks NVRTC with an in-memory header, macros and name expressions, and runs
// its PTX through the driver API.
// RUN: nvcc -I%support -lnvrtc -lcuda %s -o %t && %run %t | diff %S/driver-nvrtc.out -

#include "support.h"
#include <cuda.h>
#include <nvrtc.h>

inline void status(const char *label, CUresult result) {
  const char *name = "unknown";
  cuGetErrorName(result, &name);
  printf("%s: %s\n", label, name);
}

template <class T> std::vector<T> fetch(CUdeviceptr from, size_t n) {
  std::vector<T> v(n);
  CHECK(cuMemcpyDtoH(v.data(), from, n * sizeof(T)));
  return v;
}

static const char header[] =
    "template <class T> __device__ T cube(T x) { return x * x * x; }\n";
static const char source[] = R"(
#include "cube.h"
namespace demo {
__device__ int offset = OFFSET;
template <class T, int Factor> __global__ void fill(T *out) {
  out[threadIdx.x] = cube(T(threadIdx.x)) * Factor + offset;
}
}
extern "C" __global__ void neighbours(int *v) { v[threadIdx.x] -= __shfl_xor_sync(0xffffffff, v[threadIdx.x], 1); }
)";

int main() {
  const char *headers[] = {header}, *headerNames[] = {"cube.h"};
  const char *expressions[] = {"demo::fill<int, 2 + 1>",
                               "demo::fill<double, -1>", "&demo::offset"},
             *lowered[3], *unknown;
  const char *options[] = {"--gpu-architecture=compute_86", "-DOFFSET=17",
                           "--std=c++17"};
  nvrtcProgram program, wrong;
  CHECK(
      nvrtcCreateProgram(&program, source, "demo.cu", 1, headers, headerNames));
  for (const char *e : expressions)
    CHECK(nvrtcAddNameExpression(program, e));
  printf("a name before compiling: %s\n",
         nvrtcGetErrorString(
             nvrtcGetLoweredName(program, expressions[0], &unknown)));
  CHECK(nvrtcCompileProgram(program, 3, options));
  for (int i = 0; i < 3; i++) {
    CHECK(nvrtcGetLoweredName(program, expressions[i], &lowered[i]));
    printf("%s -> %s\n", expressions[i], lowered[i]);
  }
  printf("a name never added: %s\n",
         nvrtcGetErrorString(
             nvrtcGetLoweredName(program, "demo::fill<char, 1>", &unknown)));
  printf("adding a name too late: %s\n",
         nvrtcGetErrorString(nvrtcAddNameExpression(program, "neighbours")));
  size_t size;
  CHECK(nvrtcGetPTXSize(program, &size));
  std::vector<char> ptx(size);
  CHECK(nvrtcGetPTX(program, ptx.data()));

  CUdevice device;
  CUcontext context;
  CUmodule module;
  CUdeviceptr out, offset;
  CHECK(cuInit(0));
  CHECK(cuDeviceGet(&device, 0));
  CHECK(cuDevicePrimaryCtxRetain(&context, device));
  CHECK(cuCtxSetCurrent(context));
  CHECK(cuModuleLoadData(&module, ptx.data()));
  CHECK(cuMemAlloc(&out, 64 * sizeof(double)));
  auto launch = [&](const char *name) {
    CUfunction function;
    void *args[] = {&out};
    CHECK(cuModuleGetFunction(&function, module, name));
    CHECK(
        cuLaunchKernel(function, 1, 1, 1, 64, 1, 1, 0, nullptr, args, nullptr));
  };
  launch(lowered[0]);
  show("int instance", fetch<int>(out, 64));
  launch("neighbours");
  show("extern \"C\" kernel", fetch<int>(out, 64));
  CHECK(cuModuleGetGlobal(&offset, &size, module, lowered[2]));
  CHECK(cuMemsetD32(offset, 1000, 1));
  launch(lowered[1]);
  show("double instance with a new offset", fetch<double>(out, 64));

  CHECK(nvrtcCreateProgram(&wrong,
                           "__global__ void k() { undeclaredName = 1; }",
                           "wrong.cu", 0, nullptr, nullptr));
  printf("a source with a mistake: %s\n",
         nvrtcGetErrorString(nvrtcCompileProgram(wrong, 1, options)));
  CHECK(nvrtcGetProgramLogSize(wrong, &size));
  std::vector<char> log(size);
  CHECK(nvrtcGetProgramLog(wrong, log.data()));
  printf("the log names the file and the mistake: %d\n",
         strstr(log.data(), "wrong.cu") &&
             strstr(log.data(), "undeclaredName"));
  CHECK(nvrtcDestroyProgram(&wrong));
  CHECK(nvrtcDestroyProgram(&program));
  CHECK(cuMemFree(out));
  CHECK(cuModuleUnload(module));
  CHECK(cuDevicePrimaryCtxRelease(device));
  return 0;
}
