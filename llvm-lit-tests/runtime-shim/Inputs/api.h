// What the tests of the host APIs share.
#pragma once

#include "support.h"

#include <cuda.h>
#include <string>

// Prints source text without its spaces, so that formatting cannot change it.
inline void label(const char *text) {
  for (; *text; text++)
    if (*text != ' ')
      putchar(*text);
}

inline void report(const char *call, cudaError_t status, bool always) {
  if (status || always) {
    label(call);
    printf(": %s\n", cudaGetErrorName(status));
    fflush(stdout);
  }
  cudaGetLastError();
}

inline void report(const char *call, CUresult status, bool always) {
  const char *name = "?";
  cuGetErrorName(status, &name);
  if (status || always) {
    label(call);
    printf(": %s\n", name);
    fflush(stdout);
  }
}

// OK prints only a failure, TRY every status, and SHOW an integer.
#define OK(...) report(#__VA_ARGS__, __VA_ARGS__, false)
#define TRY(...) report(#__VA_ARGS__, __VA_ARGS__, true)
#define SHOW(...)                                                              \
  (label(#__VA_ARGS__), printf(" = %lld\n", (long long)(__VA_ARGS__)))

template <class To, class From> To convertArgument(From value) {
  if constexpr (std::is_convertible_v<From, To>) {
    return value;
  } else {
    static_assert(sizeof(To) == sizeof(From));
    To same{};
    if constexpr (!std::is_null_pointer_v<From>)
      memcpy(&same, &value, sizeof same);
    return same;
  }
}

// Lets a driver function take the runtime API's types.
template <class... Parameters> auto twin(CUresult (*function)(Parameters...)) {
  return [=](auto... arguments) {
    return function(convertArgument<Parameters>(arguments)...);
  };
}

// A function of the runtime API or, with -DDRIVER, its twin in the driver API.
#ifdef DRIVER
#define API(name) twin(cu##name)
#define EITHER(runtime, driver) twin(driver)
#else
#define API(name) cuda##name
#define EITHER(runtime, driver) runtime
#endif

inline cudaStream_t makeStream(unsigned flags = 0) {
  cudaStream_t stream;
  CHECK(cudaStreamCreateWithFlags(&stream, flags));
  return stream;
}

inline cudaEvent_t makeEvent(unsigned flags = 0) {
  cudaEvent_t event;
  CHECK(cudaEventCreateWithFlags(&event, flags));
  return event;
}

inline CUcontext currentContext() {
  CUcontext context;
  CHECK(cudaFree(nullptr));
  CHECK(cuCtxGetCurrent(&context));
  return context;
}

template <class T> T valueAt(const T *pointer) {
  T value;
  CHECK(cudaDeviceSynchronize());
  CHECK(cudaMemcpy(&value, pointer, sizeof value, cudaMemcpyDefault));
  return value;
}

inline u32 hashAt(const void *pointer, size_t size) {
  std::vector<u8> bytes(size);
  CHECK(cudaDeviceSynchronize());
  CHECK(cudaMemcpy(bytes.data(), pointer, size, cudaMemcpyDefault));
  return hashBytes(bytes.data(), size);
}

constexpr cudaMemLocation onDevice = {cudaMemLocationTypeDevice, 0};
constexpr cudaMemLocation onHost = {cudaMemLocationTypeHost, 0};
