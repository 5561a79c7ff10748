//===- nvToolsExt.h - Marks and ranges for profilers ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// NVTX needs no library. If a profiler has loaded ROCTx, such as rocprofv3 with
// --marker-trace, marks and ranges go there, with their text alone. Otherwise,
// or with NVTX_DISABLE, the calls do nothing.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_NVTX3_NVTOOLSEXT_H
#define WARPWAVE_NVTX3_NVTOOLSEXT_H

#include <dlfcn.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define NVTX_VERSION 3
#define NVTX_API
#define NVTX_SUCCESS 0
#define NVTX_FAIL 1
#define NVTX_NO_PUSH_POP_TRACKING ((int)-2)
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration_st *nvtxDomainHandle_t;
typedef struct nvtxStringRegistration_st *nvtxStringHandle_t;

typedef enum nvtxColorType_t {
  NVTX_COLOR_UNKNOWN,
  NVTX_COLOR_ARGB
} nvtxColorType_t;

typedef enum nvtxMessageType_t {
  NVTX_MESSAGE_UNKNOWN,
  NVTX_MESSAGE_TYPE_ASCII,
  NVTX_MESSAGE_TYPE_UNICODE,
  NVTX_MESSAGE_TYPE_REGISTERED
} nvtxMessageType_t;

typedef enum nvtxPayloadType_t {
  NVTX_PAYLOAD_UNKNOWN,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  NVTX_PAYLOAD_TYPE_INT64,
  NVTX_PAYLOAD_TYPE_DOUBLE,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
  NVTX_PAYLOAD_TYPE_INT32,
  NVTX_PAYLOAD_TYPE_FLOAT
} nvtxPayloadType_t;

typedef union nvtxMessageValue_t {
  const char *ascii;
  const wchar_t *unicode;
  nvtxStringHandle_t registered;
} nvtxMessageValue_t;

typedef struct nvtxEventAttributes_v2 {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union payload_t {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  nvtxMessageValue_t message;
} nvtxEventAttributes_t;

// Inline functions of C++ call these, so there they need external linkage.
#ifdef __cplusplus
#define __WARPWAVE_NVTX inline
#else
#define __WARPWAVE_NVTX static __inline__
#endif

struct __warpwaveRoctx {
  void (*mark)(const char *);
  int (*push)(const char *);
  int (*pop)(void);
  uint64_t (*start)(const char *);
  void (*stop)(uint64_t);
};

/// ROCTx's functions, or null. Threads that race here store the same values.
__WARPWAVE_NVTX const struct __warpwaveRoctx *__warpwaveFindRoctx(void) {
#ifdef NVTX_DISABLE
  return NULL;
#else
  static const char *const names[] = {"roctxMarkA", "roctxRangePushA",
                                      "roctxRangePop", "roctxRangeStartA",
                                      "roctxRangeStop"};
  static union {
    struct __warpwaveRoctx functions;
    void *addresses[5];
  } tool;
  static int state; // 1 if it is there, and -1 if not.
  int known = __atomic_load_n(&state, __ATOMIC_ACQUIRE), index;
  if (!known) {
    for (known = 1, index = 0; index < 5 && known > 0; index++) {
      void *address = dlsym(NULL, names[index]);
      __atomic_store_n(&tool.addresses[index], address, __ATOMIC_RELAXED);
      known = address ? 1 : -1;
    }
    __atomic_store_n(&state, known, __ATOMIC_RELEASE);
  }
  return known > 0 ? &tool.functions : NULL;
#endif
}

struct __warpwaveNvtxText {
  char bytes[256];
};

__WARPWAVE_NVTX const char *__warpwaveNarrow(const wchar_t *wide,
                                             struct __warpwaveNvtxText *text) {
  size_t size = 0;
  for (; wide && wide[size] && size + 1 < sizeof text->bytes; size++)
    text->bytes[size] = wide[size] < 128 ? (char)wide[size] : '?';
  text->bytes[size] = 0;
  return text->bytes;
}

__WARPWAVE_NVTX const char *
__warpwaveMessage(const nvtxEventAttributes_t *event,
                  struct __warpwaveNvtxText *text) {
  if (event && event->messageType == NVTX_MESSAGE_TYPE_UNICODE)
    return __warpwaveNarrow(event->message.unicode, text);
  // A registered string's handle is the address of a copy.
  return event && event->messageType && event->message.ascii
             ? event->message.ascii
             : "";
}

__WARPWAVE_NVTX void nvtxMarkA(const char *message) {
  if (__warpwaveFindRoctx())
    __warpwaveFindRoctx()->mark(message);
}

__WARPWAVE_NVTX int nvtxRangePushA(const char *message) {
  return __warpwaveFindRoctx() ? __warpwaveFindRoctx()->push(message)
                               : NVTX_NO_PUSH_POP_TRACKING;
}

__WARPWAVE_NVTX int nvtxRangePop(void) {
  return __warpwaveFindRoctx() ? __warpwaveFindRoctx()->pop()
                               : NVTX_NO_PUSH_POP_TRACKING;
}

__WARPWAVE_NVTX nvtxRangeId_t nvtxRangeStartA(const char *message) {
  return __warpwaveFindRoctx() ? __warpwaveFindRoctx()->start(message) : 0;
}

__WARPWAVE_NVTX void nvtxRangeEnd(nvtxRangeId_t range) {
  if (__warpwaveFindRoctx())
    __warpwaveFindRoctx()->stop(range);
}

__WARPWAVE_NVTX nvtxStringHandle_t
nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char *text) {
  void *copy = text && __warpwaveFindRoctx() ? malloc(strlen(text) + 1) : NULL;
  (void)domain;
  return (nvtxStringHandle_t)(copy ? memcpy(copy, text, strlen(text) + 1)
                                   : NULL);
}

__WARPWAVE_NVTX nvtxStringHandle_t
nvtxDomainRegisterStringW(nvtxDomainHandle_t domain, const wchar_t *wide) {
  struct __warpwaveNvtxText text;
  return nvtxDomainRegisterStringA(domain, __warpwaveNarrow(wide, &text));
}

// The forms that take wide text, attributes, and a domain too.
#define __WARPWAVE_NVTX_FORMS(Result, name, yield)                             \
  __WARPWAVE_NVTX Result nvtx##name##W(const wchar_t *message) {               \
    struct __warpwaveNvtxText text;                                            \
    yield nvtx##name##A(__warpwaveNarrow(message, &text));                     \
  }                                                                            \
  __WARPWAVE_NVTX Result nvtx##name##Ex(const nvtxEventAttributes_t *event) {  \
    struct __warpwaveNvtxText text;                                            \
    yield nvtx##name##A(__warpwaveMessage(event, &text));                      \
  }                                                                            \
  __WARPWAVE_NVTX Result nvtxDomain##name##Ex(                                 \
      nvtxDomainHandle_t domain, const nvtxEventAttributes_t *event) {         \
    (void)domain;                                                              \
    yield nvtx##name##Ex(event);                                               \
  }
__WARPWAVE_NVTX_FORMS(void, Mark, )
__WARPWAVE_NVTX_FORMS(int, RangePush, return)
__WARPWAVE_NVTX_FORMS(nvtxRangeId_t, RangeStart, return)
#undef __WARPWAVE_NVTX_FORMS

// ROCTx has no domains, and takes no names for categories or threads.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
__WARPWAVE_NVTX int nvtxDomainRangePop(nvtxDomainHandle_t domain) {
  return nvtxRangePop();
}
__WARPWAVE_NVTX void nvtxDomainRangeEnd(nvtxDomainHandle_t domain,
                                        nvtxRangeId_t range) {
  nvtxRangeEnd(range);
}
__WARPWAVE_NVTX nvtxDomainHandle_t nvtxDomainCreateA(const char *name) {
  return NULL;
}
__WARPWAVE_NVTX nvtxDomainHandle_t nvtxDomainCreateW(const wchar_t *name) {
  return NULL;
}
__WARPWAVE_NVTX void nvtxDomainDestroy(nvtxDomainHandle_t domain) {}
__WARPWAVE_NVTX void nvtxInitialize(const void *reserved) {}
__WARPWAVE_NVTX void nvtxNameCategoryA(uint32_t category, const char *name) {}
__WARPWAVE_NVTX void nvtxNameCategoryW(uint32_t category, const wchar_t *name) {
}
__WARPWAVE_NVTX void nvtxDomainNameCategoryA(nvtxDomainHandle_t domain,
                                             uint32_t category,
                                             const char *name) {}
__WARPWAVE_NVTX void nvtxDomainNameCategoryW(nvtxDomainHandle_t domain,
                                             uint32_t category,
                                             const wchar_t *name) {}
__WARPWAVE_NVTX void nvtxNameOsThreadA(uint32_t thread, const char *name) {}
__WARPWAVE_NVTX void nvtxNameOsThreadW(uint32_t thread, const wchar_t *name) {}
#pragma GCC diagnostic pop

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxDomainCreate nvtxDomainCreateA
#define nvtxDomainRegisterString nvtxDomainRegisterStringA
#define nvtxDomainNameCategory nvtxDomainNameCategoryA
#define nvtxNameCategory nvtxNameCategoryA
#define nvtxNameOsThread nvtxNameOsThreadA

#endif // WARPWAVE_NVTX3_NVTOOLSEXT_H
