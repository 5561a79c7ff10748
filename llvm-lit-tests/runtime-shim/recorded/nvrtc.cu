// Checks NVRTC's options, headers, outputs and errors, and linking what it makes.
// RUN: nvcc -I%support %s -lcuda -lnvrtc -o %t && %run %t %t > %t.out
// RUN: diff %S/nvrtc.out %t.out
#include "../Inputs/api.h"
#include <nvrtc.h>

static void report(const char *call, nvrtcResult status, bool always) {
  if (status || always) {
    label(call);
    printf(": %s\n", nvrtcGetErrorString(status));
  }
}

static nvrtcProgram make(const char *source) {
  const char *names[] = {"sub/one.h", "../two.h"};
  const char *texts[] = {"#define ONE 1\n", "#define TWO 2\n"};
  nvrtcProgram program;
  OK(nvrtcCreateProgram(&program, source, nullptr, 2, texts, names));
  return program;
}

static nvrtcResult compile(nvrtcProgram program,
                           std::vector<const char *> options) {
  return nvrtcCompileProgram(program, options.size(), options.data());
}

template <class Size, class Bytes>
static std::string output(nvrtcProgram program, Size getSize, Bytes getBytes) {
  size_t size = 0;
  OK(getSize(program, &size));
  std::string bytes(size, '?');
  OK(getBytes(program, bytes.data()));
  return bytes;
}

int main(int, char **commandLine) {
  int major, minor, count, architectures[64];
  size_t size;
  OK(nvrtcVersion(&major, &minor));
  SHOW(major * 10 + minor);
  OK(nvrtcGetNumSupportedArchs(&count));
  OK(nvrtcGetSupportedArchs(architectures));
  show("architectures", std::vector<int>(architectures, architectures + count));
  puts(nvrtcGetErrorString(nvrtcResult(31)));
  nvrtcProgram program = nullptr;
  TRY(nvrtcCreateProgram(nullptr, "", nullptr, 0, nullptr, nullptr));
  TRY(nvrtcCreateProgram(&program, nullptr, nullptr, 0, nullptr, nullptr));
  TRY(nvrtcCreateProgram(&program, "", nullptr, 1, nullptr, nullptr));
  TRY(nvrtcCompileProgram(nullptr, 0, nullptr));
  TRY(nvrtcDestroyProgram(nullptr));
  TRY(compile(make(""), {"--no-such-option"}));
  TRY(compile(make(""), {"-arch=compute_11"}));
  TRY(compile(make(""), {"--std=c++99"}));
  TRY(compile(make("#include <vector>"), {}));
  program = make("#include \"sub/one.h\"\n\n#error stop\n");
  TRY(compile(program, {}));
  SHOW(output(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog)
           .find("default_program") != std::string::npos);
  TRY(nvrtcGetPTXSize(program, nullptr));
  OK(nvrtcDestroyProgram(&program));
  SHOW(program == nullptr);
  program = make("__global__ void k() {}");
  OK(nvrtcAddNameExpression(program, "missing"));
  TRY(compile(program, {}));

  nvrtcProgram caller = make(R"(#include "sub/one.h"
    #include "../two.h"
    extern __device__ int triple(int);
    int pick(int a, int b) { return a + b; }
    __managed__ int seen = 40;
    extern "C" __global__ void run(int *to) { *to = triple(pick(PAIR) + ONE) + TWO + seen++; })");
  nvrtcProgram callee =
      make("__device__ int triple(int x) { return FACTOR * x; }");
  TRY(compile(caller, {"--gpu-architecture", "compute_80", "-rdc=true",
                       "-DPAIR=10,20", "--restrict", "-default-device"}));
  TRY(compile(callee, {"-arch=compute_80", "-dc", "-D", "FACTOR=3",
                       "--std=c++11", "--use_fast_math"}));
  SHOW(output(callee, nvrtcGetProgramLogSize, nvrtcGetProgramLog).size());
  OK(nvrtcGetCUBINSize(callee, &size));
  SHOW(size);
  std::string first = output(caller, nvrtcGetPTXSize, nvrtcGetPTX),
              second = output(callee, nvrtcGetPTXSize, nvrtcGetPTX);
  SHOW(strlen(first.c_str()) + 1 == first.size());

  Buffer<int> result(1);
  std::string path = commandLine[1] + std::string(".ptx");
  FILE *file = fopen(path.c_str(), "w");
  fputs(second.c_str(), file);
  fclose(file);
  CUlinkState linker;
  void *image;
  char log[512] = "";
  CUjit_option keys[] = {CU_JIT_ERROR_LOG_BUFFER,
                         CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *values[] = {log, (void *)sizeof log};
  OK(cuLinkCreate(2, keys, values, &linker));
  OK(cuLinkAddData(linker, CU_JIT_INPUT_PTX, first.data(), first.size(),
                   "first", 0, nullptr, nullptr));
  SHOW(cuLinkComplete(linker, &image, &size) != CUDA_SUCCESS &&
       strstr(log, "triple"));
  OK(cuLinkDestroy(linker));
  OK(cuLinkCreate(0, nullptr, nullptr, &linker));
  TRY(cuLinkAddFile(linker, CU_JIT_INPUT_PTX, "/no/such/file", 0, nullptr,
                    nullptr));
  OK(cuLinkAddData(linker, CU_JIT_INPUT_PTX, first.data(), first.size(),
                   "first", 0, nullptr, nullptr));
  OK(cuLinkAddFile(linker, CU_JIT_INPUT_PTX, path.c_str(), 0, nullptr,
                   nullptr));
  CHECK(cuLinkComplete(linker, &image, &size));
  CUlibrary library;
  CUkernel kernel;
  CUdeviceptr seen;
  void *arguments[] = {&result.ptr};
  CHECK(cuLibraryLoadData(&library, image, nullptr, nullptr, 0, nullptr,
                          nullptr, 0));
  CHECK(cuLibraryGetKernel(&kernel, library, "run"));
  CHECK(cuLibraryGetManaged(&seen, &size, library, "seen"));
  OK(cuLaunchKernel((CUfunction)kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments,
                    nullptr));
  SHOW(result.read()[0]);
  SHOW(*(int *)seen);

  CUmodule module;
  program = make("extern \"C\" __global__ void nothing() {}");
  OK(compile(program, {"-arch=sm_90"}));
  TRY(cuModuleLoadDataEx(
      &module, output(program, nvrtcGetCUBINSize, nvrtcGetCUBIN).data(), 0,
      nullptr, nullptr));
}
